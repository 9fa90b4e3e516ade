"""The mask head, AffordanceNet's affordance branch: three conv and deconv stages, then labels."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import roi_align

from affordance_perception.model.pooling import roi_align_max
from affordance_perception.model.spec import AffordanceHeadSpec
from affordance_perception.model.vocabulary import Vocabulary

_BATCH_BYTES, _LARGEST_BATCH = 10**9, 32


class AffordanceHead(nn.Module):
    def __init__(
        self, in_channels: int, stride: int, vocabulary: Vocabulary, spec: AffordanceHeadSpec
    ) -> None:
        super().__init__()
        self._stride, self._window = stride, spec.window
        self.sizes = [spec.window]
        """The side of the map that enters each stage, then of the output: 7, 30, 122, 244."""
        for step in spec.strides:
            self.sizes.append((self.sizes[-1] + 1) * step - 2)

        self.narrow: nn.Conv2d | None = None
        self.class_codes: nn.Embedding | None = None
        if spec.sees_position or spec.sees_class:
            self.narrow = nn.Conv2d(in_channels, spec.channels[0], 1)
            self.place_codes = nn.Parameter(torch.zeros(spec.channels[0], spec.window, spec.window))
            in_channels = spec.channels[0]
        if spec.sees_class:
            self.class_codes = nn.Embedding(len(vocabulary.objects), spec.channels[0])
            nn.init.normal_(self.class_codes.weight, std=0.3)

        detail = spec.detail_channels
        self.details = nn.ModuleList(
            nn.Sequential(nn.Conv2d(width, detail, 4, stride=2, padding=1), nn.ReLU())
            for width in ((3, detail) if detail else ())
        )
        if detail and spec.strides != (2, 2, 2):
            raise ValueError("features from the image need the strides 2, 2, 2")

        # The narrow branch goes straight to the labels, since its largest map costs the most.
        labels = len(vocabulary.affordances)
        self.coarse_labels = nn.Conv2d(spec.channels[0], labels, 1) if spec.coarse_labels else None
        outputs = (*spec.channels[1:], labels if spec.deconv_groups == 1 else spec.channels[2])
        inputs = (in_channels, outputs[0] + detail, outputs[1] + detail)
        self.stages = nn.ModuleList(
            _stage(*layout, spec.deconv_groups)
            for layout in zip(inputs, spec.channels, outputs, spec.convs, spec.strides, strict=True)
        )
        self.label = nn.Identity() if spec.deconv_groups == 1 else nn.Conv2d(outputs[2], labels, 1)
        fitting = _BATCH_BYTES // (4 * outputs[2] * self.sizes[-1] ** 2)
        self.batch_size = max(1, min(_LARGEST_BATCH, fitting))
        """How many RoIs inference passes at once. The paper's last map takes 120 MB for each."""

    @property
    def label_layers(self) -> list[nn.Module]:
        """The convs and deconvs that have one output for each affordance."""
        last = [each for each in self.modules() if hasattr(each, "out_channels")][-1]
        return [last, *filter(None, [self.coarse_labels])]

    def pool(self, features: Tensor, pixels: Tensor, windows: Tensor) -> list[Tensor]:
        """Each window's features and, if the branch reads them, its pixels."""
        pooled = [roi_align_max(features, windows / self._stride, self._window)]
        if self.details:
            pooled.append(roi_align(pixels, [windows], self.sizes[-1], 1.0, 1, aligned=True))
        return pooled

    def forward(self, class_ids: Tensor, x: Tensor, detail: Tensor | None = None) -> Tensor:
        """What `pool` gave, to logits [R, affordances, size, size]."""
        if self.narrow is not None:
            x = self.narrow(x) + self.place_codes
        if self.class_codes is not None:
            x = x + self.class_codes(class_ids)[:, :, None, None]

        details = []
        if detail is not None:
            detail = detail.contiguous(memory_format=torch.channels_last)
            for layer in self.details:
                detail = layer(detail)
                details.append(detail)

        *convs, deconv = self.stages[0].children()
        for layer in convs:
            x = layer(x)
        coarse, x = x, deconv(x)
        for stage in self.stages[1:]:
            x = stage(torch.cat([x, details.pop()], 1) if details else x)
        x = self.label(x)
        if self.coarse_labels is not None:
            x = x + functional.interpolate(self.coarse_labels(coarse), x.shape[2:], mode="bilinear")
        return x.float()


def _stage(
    in_channels: int, channels: int, out_channels: int, convs: int, stride: int, groups: int
) -> nn.Sequential:
    layers: list[nn.Module] = []
    for number in range(convs):
        reach = number + 1  # later convs see across the window, to tell neighbours apart
        conv = nn.Conv2d(channels if number else in_channels, channels, 3, 1, reach, reach)
        nn.init.kaiming_normal_(conv.weight, nonlinearity="relu")
        layers += [_Residual(conv)] if number else [conv, nn.ReLU()]
    deconv = nn.ConvTranspose2d(channels, out_channels, 2 * stride, stride, 1, groups=groups)
    # It starts as bilinear enlargement of mixed channels, which leaves no chequerboard.
    ramp = 1 - (torch.arange(2 * stride) - stride + 0.5).abs() / stride
    mix = torch.randn(*deconv.weight.shape[:2], 1, 1) / (channels / groups) ** 0.5
    with torch.no_grad():
        deconv.weight.copy_(mix * ramp[:, None] * ramp)
    return nn.Sequential(*layers, deconv)


class _Residual(nn.Module):
    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        self.conv = conv

    def forward(self, x: Tensor) -> Tensor:
        return (x + 0.5 * self.conv(x)).relu()
