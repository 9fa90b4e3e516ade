"""The search box: which objects of a frame match a class name or a phrase."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from affordance_perception.errors import AffordanceError
from affordance_perception.language.phrases import normalised
from affordance_perception.structures.result import DetectedObject, Result

Finder = Callable[[Result, str], Sequence[int]]
"""Returns the instances that match a text, best first. May raise AffordanceError."""


@dataclass(frozen=True)
class Search:
    text: str
    instances: tuple[int, ...] = ()
    """The matches, best first."""
    problem: str = ""
    """Why there is no answer."""

    @classmethod
    def run(cls, find: Finder, result: Result, text: str) -> "Search | None":
        if not text:
            return None
        try:
            return cls(text, tuple(find(result, text)))
        except AffordanceError as error:
            return cls(text, problem=str(error))

    def matches(self, result: Result) -> list[DetectedObject]:
        return list(result.choosing(self.instances).objects)


def find_recorded_class(result: Result, text: str) -> list[int]:
    """Recorded results have no image embeddings, so only their class names can be searched."""
    name = normalised(text)
    found = [each.instance for each in result.objects if normalised(each.class_name) == name]
    if not found:
        raise AffordanceError(
            "no object in this frame has that class. Recorded results cannot be searched by phrase"
        )
    return found
