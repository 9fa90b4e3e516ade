"""SigLIP's transformer layers in OpenVINO, which runs them 1.5 times as fast as PyTorch on a CPU.

The graph is built directly from the weights. Converting it would add a long wait to the first
start, and 700 MB to the cache.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor

from affordance_perception.inference.runtimes.compiling import Compiler, openvino

_ops = openvino.opset13


def compiled_encoder(encoder: Any, tokens: int, last_only: bool) -> Callable[[Tensor], Tensor]:
    """Takes a `SiglipEncoder`. The function maps [batch, tokens, width] to its output.

    With `last_only`, it gives only the last token, which spares most of the last layer.
    """
    x = given = _ops.parameter([1, tokens, encoder.config.hidden_size], np.float32)
    for layer in encoder.layers:
        queries = keys = _normalised(x, layer.layer_norm1)
        if last_only and layer is encoder.layers[-1]:
            x, queries = (_ops.gather(each, [tokens - 1], 1) for each in (x, queries))
        x = _ops.add(x, _attention(queries, keys, layer.self_attn))
        hidden = _ops.gelu(_linear(_normalised(x, layer.layer_norm2), layer.mlp.fc1), "tanh")
        x = _ops.add(x, _linear(hidden, layer.mlp.fc2))
    model = Compiler(True, torch.get_num_threads())(openvino.Model([x], [given]))

    def run(batch: Tensor) -> Tensor:
        request = model.create_infer_request()  # its own, since threads may share the model
        return torch.cat([torch.from_numpy(request.infer(x)[0]) for x in batch.numpy()[:, None]])

    return run


def _attention(queries: Any, keys: Any, module: Any) -> Any:
    def heads(x: Any, projection: Any) -> Any:
        split = _ops.reshape(_linear(x, projection), [0, 0, module.num_heads, -1], True)
        return _ops.transpose(split, [0, 2, 1, 3])

    attended = _ops.scaled_dot_product_attention(
        heads(queries, module.q_proj), heads(keys, module.k_proj), heads(keys, module.v_proj)
    )
    joined = _ops.reshape(_ops.transpose(attended, [0, 2, 1, 3]), [0, 0, -1], True)
    return _linear(joined, module.out_proj)


def _linear(x: Any, module: Any) -> Any:
    return _ops.add(_ops.matmul(x, _constant(module.weight), False, True), _constant(module.bias))


def _normalised(x: Any, module: Any) -> Any:
    standard = _ops.mvn(x, _ops.constant([2], np.int64), True, module.eps, "inside_sqrt")
    return _ops.add(_ops.multiply(standard, _constant(module.weight)), _constant(module.bias))


def _constant(weights: Tensor) -> Any:
    return _ops.constant(weights.detach().numpy(), shared_memory=True)
