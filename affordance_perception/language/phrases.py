"""Phrases as users type them."""

from affordance_perception.errors import AffordanceError

COLOURS = tuple("red orange yellow green blue purple pink brown black white grey".split())
_COLOUR_SPELLINGS = {"gray": "grey", "violet": "purple"}
_ARTICLES, _LONGEST = ("a", "an", "the"), 200


def clean_phrase(text: str) -> str:
    """In lower case, with single spaces, and with no article or full stop."""
    words = text.replace("_", " ").casefold().strip(" .!?\"'").split()
    phrase = " ".join(words[1:] if words[1:] and words[0] in _ARTICLES else words)
    if not 0 < len(phrase) <= _LONGEST:
        raise AffordanceError(f"a phrase must have 1 to {_LONGEST} characters, not {len(phrase)}")
    return phrase


def colour_of(phrase: str) -> str | None:
    """The first colour that a clean phrase names. As its last word, `orange` is the fruit."""
    words = [_COLOUR_SPELLINGS.get(word, word) for word in phrase.removesuffix("orange").split()]
    return next((word for word in words if word in COLOURS), None)
