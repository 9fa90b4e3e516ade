"""Class scores and box offsets for RoIs, from two fc layers or from FSN."""

from torch import Tensor, nn

from affordance_perception.model.fsn import BINS, FeatureSelection
from affordance_perception.model.pooling import POOLINGS
from affordance_perception.model.spec import BoxHeadSpec


class TwoFc(nn.Module):
    def __init__(self, in_channels: int, spec: BoxHeadSpec) -> None:
        super().__init__()
        self._pool = POOLINGS[spec.pooling]
        self.fc6 = nn.Linear(in_channels * BINS * BINS, spec.width)
        self.fc7 = nn.Linear(spec.width, spec.width)

    def maps(self, features: Tensor) -> dict[str, Tensor]:
        return {}

    def pool(self, maps: dict[str, Tensor], rois: Tensor) -> Tensor:
        return self._pool(maps["features"], rois, BINS)

    def forward(self, pooled: Tensor) -> Tensor:
        return self.fc7(self.fc6(pooled.flatten(1)).relu()).relu()


class BoxHead(nn.Module):
    describe: FeatureSelection | TwoFc

    def __init__(self, in_channels: int, classes: int, spec: BoxHeadSpec) -> None:
        super().__init__()
        self.describe = (FeatureSelection if spec.kind == "fsn" else TwoFc)(in_channels, spec)
        self.classify = nn.Linear(spec.width, classes)
        self.regress = nn.Linear(spec.width, 4 * classes)
        for layer, std in ((self.classify, 0.01), (self.regress, 0.001)):
            nn.init.normal_(layer.weight, std=std)
            nn.init.zeros_(layer.bias)

    def forward(self, pooled: Tensor) -> dict[str, Tensor]:
        """The first fields of `BoxPredictions`."""
        description = self.describe(pooled)
        offsets = self.regress(description).reshape(-1, self.classify.out_features, 4).float()
        logits = self.classify(description).float()
        return {"logits": logits, "offsets": offsets, "description": description}
