"""A track's class, as a vote over the classes that its detections had."""

from dataclasses import dataclass, field, replace

from affordance_perception.model.vocabulary import BLADE, OBJECT
from affordance_perception.structures.result import DetectedObject

_HALF_LIFE_S = 3.0
_LONGEST_STEP_S = 0.5  # so that one detection after a long gap does not erase the earlier ones
_LEAD = 2.0  # a class takes over once it has this many times the votes of the reported one
_UNNAMED_WEIGHT = 0.5  # `object` often means only that the detector was unsure


@dataclass
class _Ballot:
    votes: dict[str, float] = field(default_factory=dict)
    winner: str = ""

    def add(self, name: str, weight: float, kept_share: float) -> None:
        self.votes = {each: count * kept_share for each, count in self.votes.items()}
        self.votes[name] = self.votes.get(name, 0) + weight
        if self.votes[name] >= _LEAD * self.votes.get(self.winner, 0):
            self.winner = name


class NameVotes:
    """Detections with a blade and detections without one are counted separately.

    Otherwise a knife that is mistaken for a plain object in one frame, with its blade labelled
    `body`, would still be called `knife`, and a request for the knife could get a grasp on the
    blade. Nor can a blade be given a class that was only ever seen without one.
    """

    def __init__(self) -> None:
        self._ballots = {False: _Ballot(), True: _Ballot()}
        self._class_ids: dict[str, int] = {}

    def named(self, detected: DetectedObject, step_s: float) -> DetectedObject:
        """Counts the detection's vote, and returns it with only its class changed."""
        name = detected.class_name
        self._class_ids[name] = detected.class_id
        ballot = self._ballots[any(part.affordance == BLADE for part in detected.parts)]
        weight = detected.score * (_UNNAMED_WEIGHT if name == OBJECT else 1)
        ballot.add(name, weight, 0.5 ** (min(step_s, _LONGEST_STEP_S) / _HALF_LIFE_S))
        if ballot.winner == name:
            return detected
        return replace(detected, class_name=ballot.winner, class_id=self._class_ids[ballot.winner])
