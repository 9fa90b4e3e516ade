"""Every runtime, and the ONNX graph, against PyTorch in fp32."""

import os
import subprocess
import sys
from functools import cache

import cv2
import numpy as np
import onnx
import onnxruntime
import pytest
import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.export.bundle import export
from affordance_perception.inference import Detector
from affordance_perception.inference.assembly import Assembly
from affordance_perception.inference.runtimes import cache as conversions
from affordance_perception.inference.runtimes.parity import TABLE
from affordance_perception.model.folder import read_spec
from affordance_perception.model.outputs import Detections, Masks
from affordance_perception.model.preprocessing import input_size
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.result import Result
from support.toy_data import toy_dataset
from support.toy_runs import train

NEEDS_A_GPU = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")


class OnnxDetector:
    """What docs/deploying.md tells a user to do with the graph's outputs."""

    runtime = "onnx fp32"

    def __init__(self, folder):
        self.session = onnxruntime.InferenceSession(
            folder / "model.onnx", providers=["CPUExecutionProvider"]
        )
        self.spec = read_spec(folder)

    def __call__(self, rgb):
        names, size = self.spec.vocabulary, rgb.shape[1::-1]
        *rows, logits = map(torch.from_numpy, self.session.run(None, {"rgb": rgb}))
        masks = Masks.of(logits, torch.arange(logits.shape[1]).expand(len(logits), -1))
        assembly = Assembly.of(Detections(*rows, masks), size, self.spec, names.priority)
        return Result(*size, names.affordances, assembly.objects())


@pytest.fixture(scope="module")
def scenes(model):
    """At the model's input size, which the ONNX graph needs."""
    size = input_size(640, 480, read_spec(model))
    table = read_image(TABLE)
    one = np.full_like(table, 150)
    one[95:255, 35:245] = table[95:255, 35:245]  # the bowl
    many = np.tile(table[:260, 30:600], (2, 2, 1))
    images = {"none": np.full_like(table, 150), "one": one, "table": table, "many": many}
    return {
        name: cv2.resize(rgb, size, interpolation=cv2.INTER_AREA) for name, rgb in images.items()
    }


@pytest.fixture(scope="module")
def reference(scenes):
    load = cache(lambda model: Detector.load(model, device="cpu", runtime="torch"))
    return cache(lambda model, scene: load(model)(scenes[scene]))


@pytest.fixture(scope="module", params=["default", "large", "fast"])
def model(request):
    return request.param


@pytest.fixture(
    scope="module",
    params=["openvino", "openvino-fp32", "onnx", pytest.param("cuda-graphs", marks=NEEDS_A_GPU)],
)
def runtime(request, model, tmp_path_factory):
    if request.param == "onnx":
        export(model, folder := tmp_path_factory.mktemp("exported"), (640, 480))
        nodes = onnx.load(folder / "model.onnx").graph.node
        assert not [each for each in nodes if each.domain or each.op_type == "Loop"]
        return OnnxDetector(folder)
    device = "cuda" if request.param == "cuda-graphs" else "cpu"
    detector = Detector.load(model, device=device, runtime=request.param)
    detector.warm_up()
    return detector


def assert_agree(result, wanted, exact, threshold=0):
    """In half precision, an object within 0.1 of the threshold may come or go."""
    compared = np.ones(wanted.labels.shape, bool)
    for first, second in ((result, wanted), (wanted, result)):
        for each in first.objects:
            if not exact and each.score < threshold + 0.1:
                compared[each.window] = False
                continue
            twin = min(second.objects, key=lambda o: np.abs(np.subtract(o.box, each.box)).sum())
            assert twin.class_name == each.class_name
            assert twin.score == pytest.approx(each.score, abs=1e-3 if exact else 0.1)
            assert twin.box == pytest.approx(each.box, abs=1 if exact else 12)
    labelled = compared & ((result.labels > 0) | (wanted.labels > 0))
    differing = (result.labels != wanted.labels)[labelled].sum()
    assert differing <= (0.002 if exact else 0.04) * labelled.sum()


@pytest.mark.parametrize(
    ("scene", "least", "most"), [("none", 0, 0), ("one", 1, 1), ("table", 4, 7), ("many", 9, 22)]
)
def test_parity(model, runtime, reference, scenes, scene, least, most):
    wanted = reference(model, scene)
    assert least <= len(wanted.objects) <= most
    for _ in range(2):  # a CUDA graph takes over at the second call
        exact, threshold = "fp32" in runtime.runtime, runtime.spec.selection.score_threshold
        assert_agree(runtime(scenes[scene]), wanted, exact, threshold)


def test_one_conversion_serves_every_shape(detector, coffee):
    eager = Detector(detector.network)
    for rgb in (coffee, coffee[:, 150:430], coffee[::2, ::2]):
        assert_agree(detector(rgb), eager(rgb), exact="fp32" in detector.runtime)


@pytest.mark.parametrize("preset", ["affordancenet", "fsn"])
def test_the_papers_designs_take_the_same_path(tmp_path, preset):
    rgb = toy_dataset(tmp_path / "data")[0].read()
    network = train(tmp_path, preset, steps=2)
    export(tmp_path / "model", tmp_path / "exported", (96, 80))
    rules = {"score_threshold": 0.2}
    wanted = Detector(network, **rules)(rgb)
    found = Detector.load(tmp_path / "exported", device="cpu", runtime="openvino-fp32", **rules)(
        rgb
    )
    assert found.objects[0].score == pytest.approx(wanted.objects[0].score, abs=1e-4)
    on_onnx = OnnxDetector(tmp_path / "exported")(rgb)
    assert_agree(on_onnx, Detector(network)(rgb), exact=True)


@pytest.mark.parametrize(
    ("name", "cause"), [("tensorrt", "unknown runtime"), ("cuda-graphs", "needs the device cuda")]
)
def test_a_runtime_that_cannot_be_had_is_an_error(name, cause):
    with pytest.raises(AffordanceError, match=cause):
        Detector.load(device="cpu", runtime=name)


def test_the_cache_serves_only_whole_entries_for_these_very_weights(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    toy_dataset(tmp_path / "data")
    network, counter = train(tmp_path, steps=1), iter(range(100))

    def conversion():
        return conversions.cached(network, "1", lambda: {"n": np.array([next(counter)])})["n"][0]

    assert [conversion(), conversion()] == [0, 0]
    (entry,) = tmp_path.rglob("*.converted")
    entry.write_bytes(entry.read_bytes()[:-1] + b"\1")
    assert [conversion(), conversion()] == [1, 1]
    for number in range(2, 12):
        network.roi_heads.box_head.classify.bias.data += 1
        assert conversion() == number
    assert len(list(entry.parent.iterdir())) == 6
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "data/0.png"))  # cannot be written
    assert conversion() == 12


WATCHED = """
import os, runpy, sys
def watch(event, arguments):
    if event.startswith(("socket.get", "socket.connect", "socket.sendto", "urllib.")):
        if event == "socket.gethostname":
            return
        print("NETWORK", event, arguments, flush=True)
        raise OSError("refused by the test")
sys.addaudithook(watch)
from affordance_perception.cli.main import main
main()
"""


@pytest.mark.parametrize("exported", [False, True], ids=["from the hub's cache", "exported"])
def test_a_model_on_disk_looks_up_no_host_and_opens_no_connection(tmp_path, exported):
    """A new home and no CI variable, so nothing has opted out of OpenVINO's telemetry."""
    env = {k: v for k, v in os.environ.items() if k not in ("CI", "TF_BUILD", "JENKINS_URL")}
    env |= {"HOME": str(tmp_path / "home"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    (tmp_path / "home").mkdir()
    if exported:
        subprocess.run(["affordance", "export", "--no-onnx", "--out", tmp_path / "own"], check=True)
        env |= {"HF_HOME": str(tmp_path / "empty"), "HF_HUB_CACHE": str(tmp_path / "empty")}
    model = tmp_path / "own" if exported else "default"
    command = "benchmark", "--model", model, "--frames", "2", "--device", "cpu"
    done = subprocess.run(
        [sys.executable, "-c", WATCHED, *command],
        env=env,
        capture_output=True,
        text=True,
        check=True,
    )
    assert "NETWORK" not in done.stdout
    for word in ("on openvino", "7 objects", "backbone", "mask head", "99th", "Peak memory", "AMX"):
        assert word in done.stdout
    assert not list((tmp_path / "home").glob("intel*"))


SIGNALLED = """
import signal
from affordance_perception.inference.runtimes.compiling import Compiler
signal.signal(signal.SIGTERM, lambda *_: print("handled"))
first, second = Compiler(True, 1), Compiler(True, 1)
del first, second
signal.raise_signal(signal.SIGTERM)
"""


def test_a_signal_is_handled_after_two_compilers_were_freed_oldest_first():
    done = subprocess.run([sys.executable, "-c", SIGNALLED], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "handled\n"), done.stderr


def test_export_never_writes_over_a_folder(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(AffordanceError, match="not empty"):
        export("default", tmp_path, None)
