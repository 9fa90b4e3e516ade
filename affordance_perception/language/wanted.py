"""Which objects a user asks for: by class or by phrase. Nothing here needs torch."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from affordance_perception.errors import AffordanceError
from affordance_perception.language.phrases import clean_phrase, normalised
from affordance_perception.model.vocabulary import known_names
from affordance_perception.structures.result import Match, Result

_MOST_PHRASES = 32

PhraseMatcher = Callable[[Result, str], Sequence[Match]]


@dataclass(frozen=True)
class Wanted:
    """An object is wanted if it has one of the classes or fits one of the phrases."""

    classes: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()

    @classmethod
    def parse(
        cls, typed: Iterable[str] | str, classes: Sequence[str], open_vocabulary: bool, kind: str
    ) -> "Wanted":
        """Takes a list, or text with commas. `kind` says what they are called in an error."""
        names, phrases = list[str](), list[str]()
        for text in (typed if isinstance(typed, str) else ",".join(typed)).split(","):
            try:
                names += _class_names(text, classes, kind)
            except AffordanceError as error:
                if not open_vocabulary:
                    raise AffordanceError(
                        f"{error}. To ask for objects in other words, set open_vocabulary:=true "
                        "(--open-vocabulary on the command line)"
                    ) from None
                phrases.append(clean_phrase(text))
        if len(phrases) > _MOST_PHRASES:
            raise AffordanceError(f"give at most {_MOST_PHRASES} phrases, not {len(phrases)}")
        return cls(tuple(dict.fromkeys(names)), tuple(dict.fromkeys(phrases)))

    def __bool__(self) -> bool:
        return bool(self.classes or self.phrases)

    def matches(self, result: Result, match_phrase: PhraseMatcher) -> tuple[Match, ...]:
        """Best first. An object that is wanted for its class has the detector's score."""
        found = [each for phrase in self.phrases for each in match_phrase(result, phrase)]
        found += [
            Match(e.instance, e.score) for e in result.objects if e.class_name in self.classes
        ]
        best: dict[int, Match] = {}
        for each in sorted(found, key=lambda match: -match.score):
            best.setdefault(each.instance, each)
        return tuple(best.values())


def _class_names(text: str, classes: Sequence[str], kind: str) -> list[str]:
    """`the yellow mug` is one way to type the class `yellow_mug`."""
    try:
        return known_names(text, classes, kind)
    except AffordanceError:
        spelt, phrase = {normalised(name): name for name in classes}, normalised(text)
        return [spelt[phrase]] if phrase in spelt else known_names(phrase or text, classes, kind)
