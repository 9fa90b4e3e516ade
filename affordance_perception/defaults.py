"""Defaults that the library, the command line and the node share."""

MODEL = "default"
DEVICE = "auto"
RUNTIME = "auto"
RUNTIMES = ("auto", "openvino", "openvino-fp32", "cuda-graphs", "torch")
