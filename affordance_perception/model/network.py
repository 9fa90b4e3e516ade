"""The two-stage network. It holds the parts; the detector and the trainer each drive them."""

import hashlib

import torch
from torch import Tensor, nn

from affordance_perception.model.affordance_head import AffordanceHead
from affordance_perception.model.backbones import Backbone, Neck
from affordance_perception.model.box_head import BoxHead
from affordance_perception.model.rpn import RegionProposalNetwork
from affordance_perception.model.spec import ModelSpec
from affordance_perception.structures.arrays import Rgb


class AffordanceNetwork(nn.Module):
    """Works on one picture at a time, so that pictures of any shape need no padding."""

    def __init__(self, spec: ModelSpec, *, load_pretrained: bool) -> None:
        super().__init__()
        self.spec = spec
        parts, vocabulary = spec.architecture, spec.vocabulary
        self.backbone = Backbone(parts.backbone, load_pretrained)
        self.neck = Neck(self.backbone.channels, parts.neck) if parts.neck else nn.Identity()
        channels = parts.neck.channels if parts.neck else self.backbone.channels
        stride = parts.backbone.stride
        self.proposals = RegionProposalNetwork(channels, stride, parts.proposals)
        self.box_head = BoxHead(channels, stride, len(vocabulary.objects), parts.box_head)
        self.affordance_head = AffordanceHead(channels, stride, vocabulary, parts.affordance_head)

    @property
    def device(self) -> torch.device:
        return self.proposals.shapes.device

    def normalise(self, rgb: Rgb) -> Tensor:
        """A picture at the input size, as [1, 3, H, W] on the network's device."""
        return self.standardise(torch.tensor(rgb, device=self.device))

    def standardise(self, rgb: Tensor) -> Tensor:
        planes = rgb.permute(2, 0, 1).contiguous().float()[None]
        limits = self.spec.preprocessing
        mean, std = (planes.new_tensor(each)[:, None, None] for each in (limits.mean, limits.std))
        return planes.sub_(255 * mean).mul_(1 / (255 * std))

    def own_weights(self) -> dict[str, Tensor]:
        """What a model folder must hold."""
        on_hub = self.spec.architecture.backbone.stays_on_hub
        weights = self.state_dict().items()
        return {
            key: value for key, value in weights if not (on_hub and key.startswith("backbone."))
        }

    def load_own_weights(self, weights: dict[str, Tensor]) -> None:
        if different := sorted(weights.keys() ^ self.own_weights().keys()):
            raise ValueError(
                f"{len(different)} tensors are missing or extra, such as {different[0]}"
            )
        self.load_state_dict(weights, strict=False)


def weights_digest(module: nn.Module) -> str:
    digest = hashlib.sha256()
    for tensor in module.state_dict().values():
        digest.update(tensor.cpu().contiguous().numpy().data)
    return digest.hexdigest()
