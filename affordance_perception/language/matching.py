"""How well a phrase fits an object, and which class the image-text model would give it.

Some object always fits a phrase best, so a match must also hold against references: everyday nouns,
and colours. Their embeddings ship with the package, since computing them would take half a minute.
"""

from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy.special import expit

from affordance_perception.language.image_text import ImageTextModel
from affordance_perception.language.phrases import COLOURS, colours_of, normalised
from affordance_perception.model.vocabulary import OBJECT, Vocabulary
from affordance_perception.structures.arrays import Array
from affordance_perception.yaml_files import read_yaml

REFERENCES = Path(__file__).with_name("references.safetensors")
# All in logits.
_LEAST_LOGIT, _NOUN_MARGIN, _COLOUR_MARGIN = -5.0, 2.5, 1.0
_DETECTORS_CLASS_BONUS, _UNNAMED_PENALTY = 2.0, 1.0
_BLADED = "chisel", "knife", "peeler", "saw", "scissors", "utility knife"


@cache
def nouns() -> dict[str, str]:
    """Each reference noun's class."""
    by_class = read_yaml(Path(__file__).with_name("nouns.yaml"))
    return {noun: name for name, own in by_class.items() for noun in own}


def reference_phrases() -> dict[str, list[str]]:
    return {"nouns": list(nouns()), "colours": [f"{each} object" for each in COLOURS]}


@cache
def _references() -> dict[str, Array]:
    return {name: rows.astype(np.float32) for name, rows in load_file(REFERENCES).items()}


def phrase_scores(model: ImageTextModel, objects: Array, phrase: str) -> Array:
    """Takes the objects' embeddings. Gives 0 for no match, and otherwise from 0.5 to 1."""
    logits = model.logits(objects, model.embed_phrase(phrase))
    lead = logits - model.logits(objects, _references()["nouns"]).max(1) + _NOUN_MARGIN
    fits = (logits > _LEAST_LOGIT) & (lead > 0)
    if named := colours_of(phrase):  # the model alone gives a red mug a fair score for "blue mug"
        colours = model.logits(objects, _references()["colours"])
        fits &= colours[:, np.isin(COLOURS, named)].max(1) > colours.max(1) - _COLOUR_MARGIN
    return np.asarray(expit(lead) * fits)


def looks_bladed(model: ImageTextModel, embedding: Array, name: str) -> bool:
    """Whether the object's class, or the noun that fits it best, is a tool with a blade."""
    best = list(nouns())[model.logits(embedding, _references()["nouns"]).argmax()]
    return best in _BLADED or normalised(name) in _BLADED


def combined_class(model: ImageTextModel, embedding: Array, name: str, names: Vocabulary) -> str:
    """The class on which both models agree best, given the detector's `name` for the object.

    A user's own class is never changed, since they may have taught it because this model gets the
    object wrong. But if its name is an everyday noun, such as `saw`, other objects can be given it.
    """
    if name not in nouns().values() or OBJECT not in names.parts:
        return name
    own = {normalised(each): each for each in names.parts}
    classes = np.array(
        [
            usual if usual != OBJECT and usual in names.parts else own.get(noun, OBJECT)
            for noun, usual in nouns().items()
        ]
    )
    logits = model.logits(embedding, _references()["nouns"])
    logits += _DETECTORS_CLASS_BONUS * (classes == name) - _UNNAMED_PENALTY * (classes == OBJECT)
    return str(classes[logits.argmax()])
