"""Validated, immutable settings, in which a misspelt key is an error."""

from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from affordance_perception.errors import AffordanceError

_Self = TypeVar("_Self", bound="Settings")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def parse(cls: type[_Self], content: Any, origin: Path | str) -> _Self:
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            faults = (
                ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]]))
                for fault in error.errors()
            )
            raise AffordanceError(f"{origin}: {'; '.join(faults)}") from error

    def changed(self: _Self, /, **changes: Any) -> _Self:
        """A validated copy. A mapping given for nested settings changes only the keys it names."""
        for key, value in changes.items():
            current = getattr(self, key, None)
            if isinstance(current, Settings) and isinstance(value, dict):
                changes[key] = current.changed(**{str(k): v for k, v in value.items()})
        return self.parse(dict(self) | changes, type(self).__name__)
