"""Which split a label file belongs to, by its name and its folders' names."""

import re
from collections.abc import Sequence

_SPLIT = re.compile(
    r"(?:(?P<train>train(?:ing|val)?)|(?P<val>val(?:id|idation)?)|(?P<test>test(?:ing)?))"
    r"(?:[-_]?20\d\d)?"
)
_FILLERS = {"instances", "annotation", "annotations", "coco", "labels", "set", ""}


def split_of(folders: Sequence[str], stem: str = "") -> str:
    """train, val or test. A folder's whole name must be the split's, and a file's last word.

    The innermost decides.
    """
    words = re.split(r"[-_.](?!20\d\d)", stem.lower())
    last_word = [word for word in words if word not in _FILLERS][-1:]
    for name in reversed([*folders, *last_word]):
        if match := _SPLIT.fullmatch(name.strip().lower()):
            return str(match.lastgroup)
    return "train"


def hints_at_validation(name: str) -> bool:
    return any(split_of([word]) == "val" for word in re.findall("[a-z]+", name.lower()))
