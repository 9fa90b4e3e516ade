"""What a thing is called, asked apart from whether it is a thing."""

from torch import Tensor, nn
from torch.nn import functional


class NamingHead(nn.Module):
    """Nothing in the detector reads its output, so a name can change without moving a box."""

    def __init__(self, backbone_channels: int, box_width: int, width: int, classes: int) -> None:
        super().__init__()
        self.appearance = nn.Sequential(
            nn.LayerNorm(backbone_channels), nn.Linear(backbone_channels, width)
        )
        self.shape = nn.Linear(box_width, width)
        self.classify = nn.Linear(width, classes)
        nn.init.normal_(self.classify.weight, std=0.01)

    def forward(self, appearance: Tensor, description: Tensor) -> Tensor:
        """The backbone's features of each object, and the box head's, to logits by class id.

        Background's logit is there only to keep the ids, and is never read.
        """
        hidden = functional.gelu(self.appearance(appearance) + self.shape(description))
        return self.classify(hidden).float()
