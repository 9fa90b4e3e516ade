"""Estimates each object's motion since its detection, and whether it is still visible.

Optical flow gives a first guess. Lucas-Kanade alignment with the detection's own image then refines
it, so errors do not accumulate from frame to frame.
"""

import numpy as np

from affordance_perception.propagation.flow import Flow
from affordance_perception.propagation.templates import INSIDE, Level, Templates
from affordance_perception.propagation.views import View, sample
from affordance_perception.structures.arrays import Array

_ROUNDS = 2
_OUTLIER_LEVELS, _NOISE_LEVELS, _OTHER_COLOUR_LEVELS = 20, 8, 32
_DAMPING = np.diag([400, 400, 100, 100]).astype(np.float32)
_MOST_HIDDEN, _MOST_GROWTH = 0.3, 1.6
_STAYING_BONUS_LEVELS = 0.3


class Motion:
    """A similarity for each object: a template's offset `u` now lies at `turns * u + centres`."""

    def __init__(self, templates: Templates) -> None:
        self.templates = templates
        self.centres, self.turns = templates.centres, np.ones_like(templates.centres)
        self.is_followed = np.ones(len(self.centres), bool)
        """Once false, it stays so."""
        self.mismatched = np.zeros(templates.parts.shape, bool)
        """The inner points that show something else now, or have left the view."""
        self._velocities = np.zeros_like(self.centres)

    @property
    def points(self) -> Array:
        """The inner points, in the last fine view."""
        return self._placed(self.turns, self.centres)[:, :INSIDE]

    @property
    def hidden(self) -> Array:
        """The share of each object that is mismatched."""
        return (self.mismatched * self.templates.shares).sum(1)

    def step(self, flow: Flow, view: View) -> None:
        # Flow bleeds from a passing arm into what stands still, and misses what is small and fast.
        turns, centres = self._best(
            view,
            (self.turns, self.centres),
            (self.turns, self.centres + self._velocities),
            self._along(flow),
        )
        guess, templates = (turns, centres), self.templates
        for image, level, step in (
            (view.coarse, templates.coarse, 2),
            (view.fine, templates.fine, 1),
        ):
            for _ in range(_ROUNDS):
                turns, centres = self._aligned(turns, centres, image, level, step)
        turns, centres = self._best(view, guess, (turns, centres))
        self._velocities = (centres - self.centres) * self.is_followed
        self.turns = np.where(self.is_followed, turns, self.turns)
        self.centres = self.centres + self._velocities
        self._check(view)

    def _placed(self, turns: Array, centres: Array) -> Array:
        return turns[:, None] * self.templates.offsets + centres[:, None]

    def _along(self, flow: Flow) -> tuple[Array, Array]:
        """The similarity that most of the object's flow agrees with."""
        offsets, points = self.templates.offsets[:, :INSIDE], self.points
        shifts = flow.at(points)
        usual = [np.sort(each, 1)[:, INSIDE // 2, None] for each in (shifts.real, shifts.imag)]
        moved, errors = points + shifts, shifts - usual[0] - 1j * usual[1]
        for _ in range(_ROUNDS):
            weights = 1 / (1 + np.abs(errors) ** 2) ** 2
            weights /= weights.sum(1, keepdims=True)
            start, end = (offsets * weights).sum(1), (moved * weights).sum(1)
            arms = offsets - start[:, None]
            spreads = (weights * np.abs(arms) ** 2).sum(1)
            turns = ((weights * arms.conj() * moved).sum(1) + self.turns) / (spreads + 1)
            centres = end - turns * start
            errors = moved - turns[:, None] * offsets - centres[:, None]
        return turns, centres

    def _best(self, view: View, *guesses: tuple[Array, Array]) -> tuple[Array, Array]:
        """For each object, the guess that looks most like it. A near tie goes to the first."""
        costs = []
        for guess in guesses:
            errors = self._errors(*guess, view.fine, self.templates.fine, 1)
            costs.append(np.minimum(np.abs(errors), _OTHER_COLOUR_LEVELS).mean(1))
        costs[0] -= _STAYING_BONUS_LEVELS
        turns, centres = np.array(guesses)[np.argmin(costs, 0), :, np.arange(len(self.turns))].T
        return turns, centres

    def _errors(self, turns: Array, centres: Array, image: Array, level: Level, step: int) -> Array:
        found = sample(image, self._placed(turns / step, centres / step))
        return found.reshape(len(turns), -1) - level.colours

    def _aligned(
        self, turns: Array, centres: Array, image: Array, level: Level, step: int
    ) -> tuple[Array, Array]:
        """One inverse compositional round (Baker and Matthews, 2004), with robust weights."""
        errors = self._errors(turns, centres, image, level, step)
        weighted = level.jacobian / (1 + (errors / _OUTLIER_LEVELS) ** 2)[:, None]
        hessians = weighted @ level.jacobian.transpose(0, 2, 1) + _DAMPING
        changes = np.linalg.solve(hessians, weighted @ errors[..., None])[..., 0]
        turns = turns / (1 + (changes[:, 0] + 1j * changes[:, 1]) / self.templates.radii)
        return turns, centres - turns * (changes[:, 2] + 1j * changes[:, 3])

    def _check(self, view: View) -> None:
        templates, points = self.templates, self.points
        errors = self._errors(self.turns, self.centres, view.fine, templates.fine, 1)
        errors = np.abs(errors[:, : 3 * INSIDE])
        errors = np.maximum(np.maximum(errors[:, ::3], errors[:, 1::3]), errors[:, 2::3])
        errors -= templates.slopes / 2  # what half a pixel's misfit explains
        rows, columns = view.fine.shape[:2]
        is_outside = (np.abs(points.real - (columns - 1) / 2) > columns / 2 + 1) | (
            np.abs(points.imag - (rows - 1) / 2) > rows / 2 + 1
        )
        self.mismatched = is_outside | (errors > _OTHER_COLOUR_LEVELS)

        # A white cup that is taken off a white table changes few pixels, and those by little.
        telling = templates.shares * templates.contrasts.clip(0, 2 * _OTHER_COLOUR_LEVELS) ** 2
        has_faded = errors > np.maximum(templates.contrasts / 2, _NOISE_LEVELS)
        growths = np.abs(self.turns)
        self.is_followed &= (
            (self.hidden <= _MOST_HIDDEN)
            & ((telling * has_faded).sum(1) <= _MOST_HIDDEN * telling.sum(1))
            & (growths < _MOST_GROWTH)
            & (growths > 1 / _MOST_GROWTH)
        )
