import re
import subprocess
import sys
from pathlib import Path

import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.parameter_files import read_parameters
from affordance_perception.parameters import DESCRIPTIONS, Parameters

ROOT = Path(__file__).parents[1]


def read(folder, text):
    (folder / "node.yaml").write_text(text)
    return read_parameters(folder / "node.yaml")


def test_the_definitions_need_only_the_standard_library():
    script = "import affordance_perception.parameters"
    subprocess.run([sys.executable, "-S", "-E", "-c", script], cwd=ROOT, check=True)


def test_the_example_file_and_the_manual_have_every_parameter(tmp_path):
    example = (ROOT / "config/affordance.yaml").read_text()
    assert read(tmp_path, example) == Parameters()
    changed = read(tmp_path, re.sub(r"# (\w+: )", r"\1", example))
    assert [
        name for name in DESCRIPTIONS if getattr(changed, name) == getattr(Parameters, name)
    ] == []
    manual = (ROOT / "docs/ros.md").read_text()
    assert [name for name in DESCRIPTIONS if f"| `{name}` |" not in manual] == []


@pytest.mark.parametrize(
    "text",
    [
        "/**: {ros__parameters: {depth_scale: 1e-4, max_speed: 2}}",
        "left: {affordance: {ros__parameters: {depth_scale: 0.0001}}}",
        "renamed: {ros__parameters: {depth_scale: 0.0001, use_sim_time: true}}",
        "/affordance: {ros__parameters: {depth_scale: 0.0001}}\n"
        "/**: {ros__parameters: {depth_scale: 1.0}}\n"
        "/yolo: {ros__parameters: {model: yolo.pt}}",
    ],
)
def test_our_section_of_a_robots_file_is_found(tmp_path, text):
    assert read(tmp_path, text) == Parameters(depth_scale=0.0001)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("depth_scale: 0.1", "no ros__parameters"),
        ("/yolo: {ros__parameters: {model: yolo.pt, iou: 0.5}}", "no ros__parameters"),
        ("/a/affordance: {ros__parameters: {}}\n/b/affordance: {ros__parameters: {}}", "only one"),
        ("affordance: {ros__parameters: {depth_tolerance: 20}}", "from 0 to 1"),
        ("affordance: {ros__parameters: {rectified: true}}", "must be text"),
    ],
)
def test_a_doubtful_file_is_refused(tmp_path, text, cause):
    with pytest.raises(AffordanceError, match=f"node.yaml: .*{cause}"):
        read(tmp_path, text)


@pytest.mark.parametrize("region", ["1,2,30,40", " 1, 2, 30, 40", "[1, 2, 30, 40]", [1, 2, 30, 40]])
def test_a_region_as_people_type_it(region):
    assert Parameters(region=region).region_box() == (1, 2, 30, 40)


@pytest.mark.parametrize(
    "region", ["1,2,3", "5,0,5,9", "-1,0,5,9", "0.1,0.1,0.9,0.9", "0,0,inf,9", "left", 7]
)
def test_a_faulty_region_is_refused(region):
    with pytest.raises(AffordanceError, match="x0,y0,x1,y1"):
        Parameters(region=region)
