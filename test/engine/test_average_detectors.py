import torch

from affordance_perception.model.folder import load_model
from support.toy_data import toy_dataset
from support.toy_runs import train
from tools.average_detectors import average


def test_the_detector_is_averaged_and_the_mask_head_is_the_trained_one(tmp_path):
    toy_dataset(tmp_path / "data")
    folders = [tmp_path / name for name in ("start", "trained", "mean")]
    for folder, steps in zip(folders, (1, 4), strict=False):
        train(tmp_path, out=folder.name, steps=steps)
    average(*folders)
    old, new, mean = (load_model(folder).own_weights() for folder in folders)
    detector, masks = "neck.narrow.0.weight", "affordance_head.narrow.weight"
    assert not (old[detector].equal(new[detector]) or old[masks].equal(new[masks]))
    torch.testing.assert_close(mean[detector], 0.6 * old[detector] + 0.4 * new[detector])
    assert mean[masks].equal(new[masks])
