"""Runs the tutorial's terminal commands as they are written."""

import re
import shlex
import subprocess

from tools.harness import ROOT, Process

STEPS = re.findall(r"```console\n\$ (.*?)\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.S)


def words(text):
    """Numbers, the order of objects and a doubtful name may differ between processors."""
    return set(re.findall(r"[a-z][a-z-]+", text))


def test_each_command_prints_what_the_tutorial_shows(monkeypatch):
    monkeypatch.chdir(ROOT)
    (node, _), (camera, _), *clients = STEPS
    with Process(*shlex.split(node)) as running:
        running.wait_to_say("Active, and listening on /image", 900)
        with Process(*shlex.split(camera)):
            for command, shown in clients:
                done = subprocess.run(shlex.split(command), capture_output=True, text=True)
                printed = done.stdout + done.stderr
                assert len(words(printed) & words(shown)) >= 0.85 * len(words(shown)), printed
                assert bool(done.returncode) == shown.startswith("No grasp")
    assert len(clients) == 4
