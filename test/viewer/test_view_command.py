import sys

import pytest

from affordance_perception.cli.main import main


def refusal(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["affordance", "view", "--port", "0", *map(str, arguments)])
    monkeypatch.setattr("logging.Logger.addHandler", lambda *_: None)
    with pytest.raises(SystemExit) as exit_:
        main()
    return exit_.value.code


def test_options_that_a_node_would_ignore_are_refused(monkeypatch):
    assert "--gripper is for images" in refusal(monkeypatch, "--gripper", "franka_hand")
    assert "no node's name" in refusal(monkeypatch, "--node", "my robot")


def test_inputs_with_no_frame_open_no_page(monkeypatch, tmp_path, caplog):
    (tmp_path / "bad.png").write_text("no image")
    assert refusal(monkeypatch, tmp_path / "bad.png", tmp_path / "gone.png") == 1
    assert "bad.png" in caplog.text and "gone.png: no such file" in caplog.text


def test_without_viser_it_says_how_to_get_it(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("affordance_perception.viewer.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "viser", None)
    monkeypatch.setenv("AFFORDANCE_PYTHON", sys.executable)
    assert "pip install '.[viewer]'" in refusal(monkeypatch)
