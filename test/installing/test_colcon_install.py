"""What `colcon build` installed, and what package.xml promises."""

import re
import shutil
import subprocess
from importlib.metadata import distributions
from pathlib import Path
from xml.etree import ElementTree

from ament_index_python.packages import get_package_prefix

ROOT = Path(__file__).resolve().parents[2]
PREFIX = Path(get_package_prefix("affordance_perception"))


def test_the_command_is_on_the_path_with_every_documented_verb():
    assert Path(shutil.which("affordance")) == PREFIX / "bin/affordance"
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    documented = {
        verb
        for page in pages
        for verb in re.findall(r"(?:^|`)affordance ([a-z]+)", page.read_text(), re.MULTILINE)
    }
    usage = subprocess.check_output(["affordance", "--help"], text=True)
    assert (
        {"predict", "train"} <= documented <= set(re.findall(r"^  ([a-z]+) ", usage, re.MULTILINE))
    )


def test_the_training_verbs_and_the_data_are_installed_without_pip():
    [site] = {each.parent for each in PREFIX.glob("**/affordance_training")}
    [training] = distributions(name="affordance_training", path=[str(site)])
    modules = {verb.module for verb in training.entry_points}
    assert "affordance_training.cli.train" in modules
    for file in [
        *(module.replace(".", "/") + ".py" for module in modules),
        "affordance_perception/weights/default/weights.safetensors",
        "affordance_perception/messages/definitions/AffordancePart.msg",
    ]:
        assert (site / file).is_file()


def test_package_xml_names_every_ros_package_that_is_used():
    manifest = ElementTree.parse(ROOT / "package.xml").getroot()
    declared = {each.text for each in manifest if each.tag in ("depend", "exec_depend")}
    imports = r"^\s*(?:from|import) (rclpy|launch\w*|tf2_\w+|\w+_(?:msgs|srvs|interfaces))\b"
    used = {
        name
        for file in [*ROOT.glob("affordance_perception/**/*.py"), *ROOT.glob("launch/*.py")]
        for name in re.findall(imports, file.read_text(), re.MULTILINE)
    }
    assert "rclpy" in used
    assert used <= declared
