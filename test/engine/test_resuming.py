"""Real processes, stopped by real signals."""

import io
import os
import re
import signal
import subprocess
import sys

import psutil
import pytest
import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import load_model
from support.toy_data import toy_dataset
from support.toy_runs import toy_recipe, train, train_recipe
from tools.harness import ROOT, Process, wait_for


def command(folder, recipe):
    toy_dataset(folder / "data")
    (folder / "recipe.yaml").write_text(recipe.model_dump_json())
    return "affordance", "train", folder / "recipe.yaml", "--out", folder / "model"


def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(tmp_path):
    recipe = toy_recipe(steps=40, checkpoint_every_s=0, feature_dropout=0.1)
    line = command(tmp_path, recipe)
    with Process(*line) as first:
        first.wait_to_say("Step 3,")
        first.popen.kill()
    assert not (tmp_path / "model/model.json").exists()

    with pytest.raises(AffordanceError, match="other data or settings"):
        train_recipe(tmp_path, recipe.changed(seed=1))
    toy_dataset(tmp_path / "data", 4)
    with pytest.raises(AffordanceError, match="other data or settings"):
        train_recipe(tmp_path, recipe)
    toy_dataset(tmp_path / "data")

    resumed = subprocess.run(line, capture_output=True, text=True, check=True)
    assert 3 <= int(re.search(r"Resuming after step (\d+)", resumed.stderr)[1]) < 40
    whole = train_recipe(tmp_path, recipe, "whole").own_weights()
    torch.testing.assert_close(load_model(tmp_path / "model").own_weights(), whole, atol=0, rtol=0)


@pytest.mark.parametrize("workers", [0, 1])
def test_ctrl_c_saves(tmp_path, workers):
    recipe = toy_recipe(steps=10**6, checkpoint_every_s=10**6, loader_workers=workers)
    with Process(*command(tmp_path, recipe)) as run:
        wait_for(lambda: list(tmp_path.glob("model.work/features/*.npz")))
        main = psutil.Process(run.popen.pid)
        for process in (*main.children(), main):  # a terminal sends it to all
            process.send_signal(signal.SIGINT)
        assert run.popen.wait(60) != 0
        step = int(re.search(r"stopped and saved after step (\d+)", run.log)[1])
    assert torch.load(tmp_path / "model/checkpoint.pt")["steps_done"] == step


def saved(state):
    buffer = io.BytesIO()
    torch.save(state, buffer)
    return buffer.getvalue()


OURS = (ROOT / "test/stored/v0.1.0/stopped_default/checkpoint.pt").read_bytes()
FAULTY = {
    "empty": b"",
    "cut short": OURS[:-100],
    "changed bytes": OURS[:-20_000] + b"\xff" * 2000 + OURS[-18_000:],
    "a tensor": saved(torch.ones(3)),
    "another trainer's": saved({"epoch": 3, "state_dict": {}}),
    "a pickled module": saved(torch.nn.Linear(1, 1)),
}


@pytest.mark.parametrize("kind", FAULTY)
def test_a_damaged_or_foreign_checkpoint_is_named_and_kept(tmp_path, kind):
    (tmp_path / "model").mkdir()
    (tmp_path / "model/checkpoint.pt").write_bytes(FAULTY[kind])
    with pytest.raises(AffordanceError, match=r"checkpoint\.pt is damaged, or is not from"):
        train(tmp_path, steps=1)
    assert (tmp_path / "model/checkpoint.pt").read_bytes() == FAULTY[kind]


def test_two_processes_train_as_one_and_score_each_image_once(tmp_path):
    toy_dataset(tmp_path / "data", 5)
    launcher = sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"
    local = "--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"
    done = subprocess.run(
        [*launcher, *local, "-m", "support.distributed_worker", tmp_path],
        cwd=ROOT / "test",
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    (first, scored), (second, others) = (torch.load(tmp_path / f"rank{n}.pt") for n in (0, 1))
    torch.testing.assert_close(first, second, atol=0, rtol=0)
    torch.testing.assert_close(first, train(tmp_path, steps=4, optimiser="sgd").own_weights())
    assert (scored, others) == (["0.png", "2.png", "4.png"], ["1.png", "3.png"])
