import os
import signal
from pathlib import Path

import cv2
import pytest
from huggingface_hub import constants
from hypothesis import settings

from tools.harness import isolate

isolate()
# Importing ONNX Runtime otherwise starts a thread that uploads usage statistics.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Converted toy models would push the user's own out of their cache."""
    os.environ.setdefault("HF_HOME", constants.HF_HOME)
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def real_data():
    folder = Path(__file__).resolve().parents[2] / "shared/data"
    if not folder.is_dir():
        pytest.skip("the real photographs and bags in ../shared/data are absent")
    return folder


@pytest.fixture(scope="session")
def coffee():
    from skimage import data

    return data.coffee()


@pytest.fixture(scope="session")
def detector():
    """In fp32, so that it answers alike on every machine."""
    from affordance_perception.inference import Detector

    return Detector.load("default", device="cpu", runtime="openvino-fp32")


@pytest.fixture(scope="session")
def small_coffee(coffee):
    """A third of the size, which keeps inference short."""
    return cv2.resize(coffee, (201, 134), interpolation=cv2.INTER_AREA)
