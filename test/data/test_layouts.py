import os
import pickle

import numpy as np
import pytest
from scipy.io import savemat

from affordance_perception.errors import AffordanceError
from affordance_training.data.array_pickles import read_pickled_array
from affordance_training.data.checks import checked
from affordance_training.data.masks import Mask
from affordance_training.data.readers import read_dataset, read_splits
from affordance_training.data.records import Instance, PartAnnotation
from support import layouts
from support.toy_runs import toy_recipe, train_recipe


def expected(name):
    parts = (
        PartAnnotation((each,), Mask.encode(layouts.pixels(name, each)))
        for each in layouts.SPANS[name]
    )
    return Instance(name, layouts.box(name), Mask.encode(layouts.id_map(name) > 0), tuple(parts))


@pytest.mark.parametrize("windows", [False, True], ids=["clean", "as Windows users save it"])
@pytest.mark.parametrize("layout", ["labelme", "coco", "iit", "voc", "umd"])
def test_the_same_scene_loads_the_same_from_every_layout(tmp_path, layout, windows):
    getattr(layouts, layout)(tmp_path, windows)
    (dataset,) = checked([read_splits(tmp_path)])
    assert dataset.faults == []
    (train,), (val,) = dataset.train, dataset.val
    for shade, image in enumerate((train, val)):
        sure = [each for each in image.instances if not each.ignore]
        assert sure == [expected("hammer"), expected("bowl")][: 1 if layout == "umd" else 2]
        assert image.read().mean() == pytest.approx(40 * shade, abs=2)
        assert image.is_complete_for("hammer")


def test_datasets_mix_by_name(tmp_path):
    layouts.iit(tmp_path / "first", False)
    layouts.umd(tmp_path / "second", False)
    recipe = toy_recipe(steps=1).changed(sources=[{"path": "first"}, {"path": "second"}])
    parts = train_recipe(tmp_path, recipe).spec.vocabulary.parts
    assert parts == {"bowl": ("contain",), "hammer": ("grasp", "pound")}


def test_iit_gives_a_handle_in_two_boxes_to_the_one_that_holds_all_of_it(tmp_path):
    layouts.iit(tmp_path, False)
    layouts.text(next(tmp_path.rglob("object_labels/a.txt")), "4 0 10 9 17\n3 4 8 25 19\n")
    knife, hammer = read_dataset(tmp_path)[0].instances
    assert knife.parts == ()
    assert hammer.parts[1:] == expected("hammer").parts


def test_umds_other_split_and_its_void_pixels(tmp_path):
    layouts.umd(tmp_path, False)
    ids = layouts.id_map("hammer", layouts.UMD_IDS).astype(np.int8)
    ids[0, :5] = -1
    savemat(tmp_path / "tools/hammer_02/hammer_02_00000001_label.mat", {"gt_label": ids})
    (image,) = read_dataset(tmp_path / "novel_split.txt")
    assert (image.path.parent.name, image.instances[0].doubtful.area) == ("hammer_02", 5)


@pytest.mark.parametrize("protocol", range(6))
@pytest.mark.parametrize("kind", ["u1", ">i4", "f8"])
def test_a_pickled_array_reads_as_numpy_would(tmp_path, protocol, kind):
    for array in (rows := np.arange(200, 206).astype(kind).reshape(2, 3), rows.T):
        (tmp_path / "a.sm").write_bytes(pickle.dumps(array, protocol))
        np.testing.assert_array_equal(read_pickled_array(tmp_path / "a.sm"), array)


def test_a_mask_file_cannot_run_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    layouts.voc(tmp_path, False)
    for content in (Trap(), np.array([Trap()]), np.array([None]), [1, 2]):
        next(tmp_path.rglob("0_1_segmask.sm")).write_bytes(pickle.dumps(content))
        with pytest.raises(AffordanceError, match=r"0_1_segmask\.sm: cannot read"):
            read_dataset(tmp_path)
    assert not (tmp_path / "sprung").exists()
