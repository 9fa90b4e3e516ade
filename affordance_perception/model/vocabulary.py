"""The names that a model knows. An id is an index into one of these lists."""

from collections.abc import Collection, Sequence

from pydantic import Field, model_validator

from affordance_perception.errors import AffordanceError
from affordance_perception.settings import Settings

BACKGROUND = "background"
OBJECT, BODY = "object", "body"
"""The class of any object with no other name, and the affordance of any pixel with no other."""
BLADE = "cut"
NICKNAMES = {"mug": "cup", "monitor": "tvm", "tv": "tvm", "wrap-grasp": "w-grasp"}


class Vocabulary(Settings):
    objects: tuple[str, ...] = Field(min_length=2)
    affordances: tuple[str, ...] = Field(min_length=2, max_length=256)  # label images are 8-bit
    parts: dict[str, tuple[str, ...]]
    """Each class's usual affordances. With `softmax: by_class`, it can have no others."""
    priority: tuple[str, ...]
    """Every affordance once. Where objects overlap, the earlier one takes the pixel."""

    @model_validator(mode="after")
    def _consistent(self) -> "Vocabulary":
        for names in (self.objects, self.affordances):
            if names[0] != BACKGROUND or len(set(names)) < len(names):
                raise ValueError(f"names must start with {BACKGROUND!r} and not repeat: {names}")
        if sorted(self.priority) != sorted(self.affordances[1:]):
            raise ValueError("the priority order must name every affordance once")
        if set(self.parts) != set(self.objects[1:]):
            raise ValueError("parts must have an entry for every object, and no other")
        if unknown := {name for names in self.parts.values() for name in names} - set(
            self.priority
        ):
            raise ValueError(f"parts name unknown affordances: {sorted(unknown)}")
        return self

    def affordance_ids(self, class_id: int) -> list[int]:
        """Background, then the ids that a class can have, in rising order."""
        return [0, *sorted(map(self.affordances.index, self.parts[self.objects[class_id]]))]

    def without(self, objects: Collection[str], affordances: Collection[str]) -> "Vocabulary":
        def kept(names: Sequence[str]) -> tuple[str, ...]:
            return tuple(name for name in names if name not in affordances)

        return Vocabulary(
            objects=tuple(name for name in self.objects if name not in objects),
            affordances=kept(self.affordances),
            parts={name: kept(each) for name, each in self.parts.items() if name not in objects},
            priority=kept(self.priority),
        )

    def priority_with(self, first: Sequence[str] | str) -> tuple[str, ...]:
        """The given names, then the others in the model's own order."""
        given = known_names(first, self.priority, "affordance")
        return tuple(dict.fromkeys([*given, *self.priority]))


def known_names(given: Sequence[str] | str, known: Sequence[str], kind: str) -> list[str]:
    """Names as people type them, in a list or between commas, in the vocabulary's spelling."""
    by_folded = {nickname: name for nickname, name in NICKNAMES.items() if name in known}
    by_folded |= {name.casefold(): name for name in known}
    typed = (given if isinstance(given, str) else ",".join(given)).split(",")
    names = [name.strip().casefold() for name in typed if name.strip()]
    if unknown := [name for name in names if name not in by_folded]:
        raise AffordanceError(
            f"unknown {kind} {', '.join(map(repr, unknown))}; this model has: {', '.join(known)}"
        )
    return [by_folded[name] for name in names]
