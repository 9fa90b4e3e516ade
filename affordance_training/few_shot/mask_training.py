"""A taught class's own mask head: a copy of the detector's, fine-tuned on that class alone."""

from collections.abc import Sequence

import torch
from torch import Generator, Tensor

from affordance_perception.errors import AffordanceError
from affordance_perception.model.affordance_head import AffordanceHead
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.roi_heads.few_shot import FewShotHead
from affordance_perception.model.vocabulary import BODY, OBJECT
from affordance_training.engine.muon import Muon, hidden_weights
from affordance_training.engine.weight_transfer import label_layers
from affordance_training.few_shot.examples import MaskExample
from affordance_training.losses.terms import dice_loss, partial_cross_entropy

BATCH = 6
_LEARNING_RATE, _WARM_UP_STEPS, _FEATURE_DROPOUT, _TRIED_ON = 2e-3, 5, 0.1, 4


@torch.no_grad()
def start_mask_head(
    head: FewShotHead, network: AffordanceNetwork, examples: Sequence[MaskExample]
) -> None:
    """It starts as the detector's for the class whose masks suit the examples best."""
    name, known = head.own.class_name, network.roi_heads.vocabulary.objects[1:]
    alike = [n for n in known if {*network.spec.vocabulary.parts[n]} >= {*head.own.parts} - {BODY}]
    choices = [name] if name in known else [OBJECT] if OBJECT in known else list(known)
    if examples and name not in known and len(head.own.parts) > 1:
        choices = list(dict.fromkeys(choices + alike))
    if not examples and choices != [name] and choices != [OBJECT]:
        raise AffordanceError(
            f"this model needs a {name}'s outline, not only its box; `affordance label` adds it"
        )

    def loss_from(template: str) -> float:
        _copy_mask_head(head, network, template)
        return float(_loss(head, examples[:: max(1, len(examples) // _TRIED_ON)][:_TRIED_ON]))

    _copy_mask_head(head, network, min(choices, key=loss_from) if len(choices) > 1 else choices[0])


@torch.enable_grad()
def train_mask_head(
    head: FewShotHead, examples: Sequence[MaskExample], steps: int, rng: Generator
) -> None:
    own = _mask_head(head)
    weights, hidden = list(own.parameters()), hidden_weights(own, own.label_layers)
    optimiser = Muon(weights, hidden, _LEARNING_RATE, betas=(0.9, 0.98), weight_decay=0)
    for step in range(steps if examples else 0):
        batch = [examples[i] for i in torch.randint(len(examples), [BATCH], generator=rng)]
        rate = min(1, (step + 1) / _WARM_UP_STEPS, 1.5 * (1 - step / steps))
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * rate
        optimiser.zero_grad()
        _loss(head, batch, rng).backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()


def _loss(head: FewShotHead, batch: Sequence[MaskExample], rng: Generator | None = None) -> Tensor:
    """With `rng`, whole channels of the features are dropped."""
    device = head.label_ids.device
    columns = zip(*(each.inputs for each in batch), strict=True)
    features, *pixels = (torch.stack(each).to(device).float() for each in columns)
    if rng:
        kept = torch.rand(*features.shape[:2], 1, 1, generator=rng) >= _FEATURE_DROPOUT
        features = features * kept.to(device) / (1 - _FEATURE_DROPOUT)
    features = features.contiguous(memory_format=torch.channels_last)
    logits = _mask_head(head)(torch.ones(len(batch), device=device).long(), features, *pixels)
    allowed = torch.stack([each.allowed for each in batch]).to(device)
    dice = torch.stack([dice_loss(*each) for each in zip(logits, allowed, strict=True)])
    return partial_cross_entropy(logits, allowed, 1).mean() + dice.mean()


def _copy_mask_head(head: FewShotHead, network: AffordanceNetwork, template: str) -> None:
    """A part that the template lacks starts as the mean of the template's parts."""
    base, wanted = network.roi_heads, head.label_ids.tolist()
    weights = dict(base.affordance_head.state_dict())
    ids = base.vocabulary.affordance_ids(class_id := base.vocabulary.objects.index(template))
    if network.spec.architecture.affordance_head.softmax == "shared":
        ids = list(range(len(base.vocabulary.affordances)))
    for layer, axis in label_layers(base.affordance_head):
        for key, dim in ((f"{layer}.weight", axis), (f"{layer}.bias", 0)):
            rows = weights[key].transpose(0, dim)
            picked = [rows[id_] if id_ in ids else rows[ids[1:] or ids].mean(0) for id_ in wanted]
            weights[key] = torch.stack(picked).transpose(0, dim)
    if "class_codes.weight" in weights:
        weights["class_codes.weight"] = weights["class_codes.weight"][[0, class_id]]
    _mask_head(head).load_state_dict(weights)


def _mask_head(head: FewShotHead) -> AffordanceHead:
    assert head.affordance_head is not None
    return head.affordance_head
