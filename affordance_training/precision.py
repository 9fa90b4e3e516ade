"""The floating-point precision to train and label in."""

import torch


def computes_in_bf16(device: torch.device) -> bool:
    """Whether bfloat16 is quick there: a GPU from Ampere on, or a CPU with AVX-512 BF16 or AMX."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device)[0] >= 8
    can_tell = hasattr(torch.cpu, "get_capabilities")  # an older PyTorch cannot
    return can_tell and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
