"""Adds the classes of a few labelled images to a model, and checks the result."""

import logging
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Generator

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import load_model
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.roi_heads.few_shot import FewShotHead
from affordance_perception.model.vocabulary import BODY
from affordance_perception.progress import progress
from affordance_training.data.masks import Mask
from affordance_training.data.names import unnicknamed, with_nicknames
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.engine.exemplars import Exemplars, read_exemplars, thinned
from affordance_training.engine.output import check_output, write_model
from affordance_training.engine.preparation import Folders, prepare
from affordance_training.engine.recipe import Recipe
from affordance_training.engine.vocabulary import classes_with_bare_surface, vocabulary_of
from affordance_training.engine.weight_transfer import widened
from affordance_training.few_shot.clock import Clock
from affordance_training.few_shot.examples import ViewExamples, view_examples
from affordance_training.few_shot.fitting import fitted_head, name_examples, rois_by_class
from affordance_training.few_shot.plan import Plan, shows
from affordance_training.few_shot.verdict import ClassScorer, Retention, Verdict
from affordance_training.few_shot.views import planned_views

_MOST_MASKS_A_CLASS = 1000  # each takes 0.2 MB
_log = logging.getLogger(__name__)


def teach(
    recipe: Recipe,
    folders: Folders,
    out: Path,
    device: torch.device,
    overwrite: bool,
    report: Callable[[Verdict], None],
) -> AffordanceNetwork:
    """Reports the verdict, and writes the model only if that finds no fault."""
    assert recipe.init
    if unused := sorted(recipe.solver.keys() - {"steps"}):
        raise AffordanceError(
            f"teaching has no solver setting {', '.join(unused)}: remove it, or add "
            "`retrain: true` to the recipe to retrain the whole detector"
        )
    clock, init = Clock(recipe.minutes), recipe.init
    check_output(out, overwrite, (), recipe.init)
    data, parent = prepare(recipe, folders, device, apart=[out]), load_model(recipe.init)
    known = parent.spec.vocabulary.parts
    images, held_out = (with_nicknames(each, known) for each in (data.images, data.held_out))
    recipe = recipe.changed(classes=[unnicknamed(name, known) for name in recipe.classes])
    by_name = [
        name
        for name in recipe.classes or _labelled(images)
        if name not in parent.roi_heads.vocabulary.parts and not _has_parts(images, name)
    ]
    images, held_out = (_without_parts(each, by_name) for each in (images, held_out))
    network = widened(parent, vocabulary_of(recipe, images, parent.spec.vocabulary)).to(device)
    network.spec = network.spec.changed(notice=recipe.notice or parent.spec.notice)
    classes = recipe.classes or _labelled(images)
    # A class-agnostic detector outlines any object, so a name alone needs no mask training.
    maskless = by_name if parent.spec.architecture.class_agnostic else []
    plan = Plan.of(images, held_out, classes, known, recipe.solver.get("steps"), maskless)
    _log.info("Teaching %s from %d images", ", ".join(classes), len(images))

    rng, exemplars = Generator().manual_seed(recipe.seed), read_exemplars(init)
    groups = _examples(network, plan, clock, rng)
    teacher = _Teacher(network, plan, groups, exemplars, by_name, clock, rng)
    verdict = teacher.run(known)
    report(verdict)
    if verdict.faults:
        raise AffordanceError(
            f"{'; '.join(verdict.faults)}. No model was written. Use `affordance check` to see "
            "whether every object of the class is labelled, and add images from other sides"
        )
    for head in network.spec.few_shot_heads[len(parent.spec.few_shot_heads) :]:
        if head.kind_of:
            _log.info("A request for %s will also find %s", head.kind_of, head.class_name)
    for name in verdict.renames:
        on, _ = rois_by_class(teacher.views(), network.spec.vocabulary.objects.index(name), rng)
        rows = thinned(name, name_examples(on))
        exemplars[name] = torch.cat([exemplars.get(name, rows[:0]), rows])
    names = network.spec.vocabulary  # a class that keeps the parts that are seen may have any
    parts = {name: names.affordances[1:] for name in by_name if name in verdict.renames}
    network.spec = network.spec.changed(vocabulary={"parts": names.parts | parts})
    write_model(network, exemplars, recipe, data.manifest, out, overwrite)
    return network


def _labelled(images: Sequence[ImageRecord]) -> list[str]:
    return sorted({i.class_name for each in images for i in each.instances if not i.ignore})


def _has_parts(images: Sequence[ImageRecord], name: str) -> bool:
    objects = (each for image in images for each in image.instances if each.class_name == name)
    return any(part.affordances != (BODY,) for each in objects for part in each.parts or ())


def _without_parts(images: Sequence[ImageRecord], names: Collection[str]) -> list[ImageRecord]:
    """An object that is all `body` has only been outlined, and may well have a blade."""

    def outlined(each: Instance) -> Instance:
        if each.class_name not in names or not each.parts:
            return each
        outline = each.outline or Mask.union([part.mask for part in each.parts])
        return replace(each, outline=outline, parts=None)

    return [replace(each, instances=tuple(map(outlined, each.instances))) for each in images]


def _examples(
    network: AffordanceNetwork, plan: Plan, clock: Clock, rng: Generator
) -> list[list[ViewExamples]]:
    """For each of the plan's groups."""
    groups: list[list[ViewExamples]] = [[] for _ in plan.groups]
    bare = classes_with_bare_surface([each for group in plan.groups for each in group])
    masks = Counter[str]()
    for number, (group, view) in enumerate(
        progress(planned_views(plan, network.spec), "Views", plan.view_count)
    ):
        wanted = [
            n for n, steps in plan.mask_steps.items() if steps and masks[n] < _MOST_MASKS_A_CLASS
        ]
        with clock.timing_a_pass(number, plan.passes):
            groups[group].append(view_examples(network, view, wanted, bare, rng))
        masks.update(each.class_name for each in groups[group][-1].masks)
    return groups


class _Teacher:
    def __init__(
        self,
        network: AffordanceNetwork,
        plan: Plan,
        groups: list[list[ViewExamples]],
        exemplars: Exemplars,
        by_name: Collection[str],
        clock: Clock,
        rng: Generator,
    ) -> None:
        self._network, self._plan, self._groups = network, plan, groups
        self._exemplars, self._clock, self._rng = exemplars, clock, rng
        self._earlier, self._by_name = network.few_shot_heads.heads, by_name

    def views(self, groups: Sequence[int] | None = None) -> list[ViewExamples]:
        return [each for n in groups or range(len(self._groups)) for each in self._groups[n]]

    def run(self, known: Collection[str]) -> Verdict:
        """Leaves the network with a head for each new class, and for each that it improves."""
        network, plan, retention = self._network, self._plan, Retention()
        labelled = [n for n in _labelled(plan.scored) if n in network.spec.vocabulary.parts]
        before, after = ClassScorer(labelled), ClassScorer(labelled)
        before.add(network, plan.scored, finds_none=not any(name in known for name in labelled))
        for number, fold in enumerate(progress(plan.folds, "Cross-validation")):
            learnt, unseen = _split(self._exemplars, number, len(plan.groups))
            heads = self._with_heads(fold.groups, learnt, plan.fold_steps)
            retention.add(heads, unseen)
            after.add(network, fold.held_out)
        heads = self._with_heads(
            range(len(plan.groups)), self._exemplars, plan.mask_steps.__getitem__
        )
        if not plan.folds:
            retention.add(heads, self._exemplars)
            after.add(network, plan.scored)
        self._clock.check()

        then, now = before.scores(), after.scores()
        for name in (n for n in plan.mask_steps if n in known and n in now):
            if now[name].total <= then[name].total:
                _log.info("These images do not improve %s, so it stays as it was", name)
                heads, now[name] = (
                    [each for each in heads if each.own.class_name != name],
                    then[name],
                )
        for name in self._unverified():
            _log.warning("Only one image shows %s, so it is scored on its training image", name)
        network.set_few_shot_heads(self._earlier + heads)
        kept = {n: retention.kept(n, heads) for n in known if n not in plan.mask_steps}
        renames: dict[str, Collection[str]] = {
            head.own.class_name: [
                old for old in known if retention.renamed[old, head.own.class_name]
            ]
            for head in heads
        }
        return Verdict(self._method(), then, now, kept, renames)

    def _with_heads(
        self, groups: Sequence[int], exemplars: Exemplars, steps: Callable[[str], int]
    ) -> list[FewShotHead]:
        heads = []
        for name in self._plan.mask_steps:
            self._clock.check()
            views = self.views(None if name in self._unverified() else groups)
            keeps_parts = name in self._by_name
            heads.append(
                fitted_head(
                    self._network, name, views, exemplars, steps(name), keeps_parts, self._rng
                )
            )
        self._network.set_few_shot_heads(self._earlier + heads)
        return heads

    def _unverified(self) -> list[str]:
        """Classes that cannot be both learnt and held out."""
        plan = self._plan
        spread = {n: sum(any(shows(p, n) for p in g) for g in plan.groups) for n in plan.mask_steps}
        return [name for name, groups in spread.items() if groups < 2 and not plan.held_out]

    def _method(self) -> str:
        plan = self._plan
        if len(plan.folds) > 1:
            return f"{len(plan.scored)} images, by {len(plan.folds)}-fold cross-validation"
        kind = "held-out images" if plan.folds or plan.held_out else "training image"
        return f"{len(plan.scored)} {kind}"


def _split(exemplars: Exemplars, fold: int, count: int) -> tuple[Exemplars, Exemplars]:
    """The exemplars to train on, and those to test on."""
    is_tried = {name: torch.arange(len(rows)) % count == fold for name, rows in exemplars.items()}
    return (
        {name: rows[~is_tried[name]] for name, rows in exemplars.items()},
        {name: rows[is_tried[name]] for name, rows in exemplars.items()},
    )
