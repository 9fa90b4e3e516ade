"""Phrases as users type them."""

import re

from affordance_perception.errors import AffordanceError

COLOURS = tuple("red orange yellow green blue purple pink brown black white grey".split())
_SHADES = {
    "crimson scarlet": ("red",),
    "maroon burgundy": ("red", "brown", "purple"),
    "gold golden": ("yellow", "orange", "brown"),
    "navy": ("blue",),
    "cyan teal turquoise": ("blue", "green"),
    "violet lilac": ("purple",),
    "magenta": ("pink", "purple"),
    "beige tan": ("brown", "yellow", "white"),
    "gray": ("grey",),
    "silver": ("grey", "white"),
}
_COLOUR_WORDS: dict[str, tuple[str, ...]] = {colour: (colour,) for colour in COLOURS} | {
    word: colours for words, colours in _SHADES.items() for word in words.split()
}
_ARTICLES, _LONGEST = ("a", "an", "the"), 200
_NEGATION = re.compile(r"\b(not|without|except|other than|\w+n['\u2019]t)\b")
_THE_FRUIT = re.compile(r"(?<!\bis )(?<!\bin )\borange(?=$| (on|in|near|next|beside|from)\b)")


def normalised(text: str) -> str:
    """In lower case, with single spaces, and with no article, quotation marks or full stop."""
    spaced = " ".join(text.replace("_", " ").casefold().split())
    words = spaced.strip(" .!?\"'\u2018\u2019\u201c\u201d").split()
    return " ".join(words[1:] if words[1:] and words[0] in _ARTICLES else words)


def clean_phrase(text: str) -> str:
    """The normalised phrase. Raises AffordanceError if the image-text model cannot answer it."""
    phrase = normalised(text)
    if not 0 < len(phrase) <= _LONGEST:
        raise AffordanceError(f"a phrase must have 1 to {_LONGEST} characters, not {len(phrase)}")
    if negation := _NEGATION.search(phrase):
        raise AffordanceError(
            f"the image-text model ignores {negation[0]!r}, so {phrase!r} could find the wrong "
            "object; describe the object that you want"
        )
    return phrase


def colours_of(phrase: str) -> tuple[str, ...]:
    """Those of `COLOURS` that the first colour word of a clean phrase can mean, if it has one."""
    words = re.findall(r"\w+", _THE_FRUIT.sub("", phrase))
    return next((_COLOUR_WORDS[word] for word in words if word in _COLOUR_WORDS), ())
