import numpy as np
from PIL import Image

from affordance_perception.visualization.drawing import colour_of
from affordance_training.data.masks import Mask
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation
from affordance_training.reporting.contact_sheets import write_sheets


def test_a_small_part_in_a_corner_of_a_large_image_is_enlarged(tmp_path):
    Image.new("RGB", (1280, 720)).save(tmp_path / "a.png")
    pixels = np.zeros((720, 1280), bool)
    pixels[690:, 1220:] = True
    mask = Mask.encode(pixels)
    knife = Instance("knife", mask.box, outline=mask, parts=(PartAnnotation(("cut",), mask),))
    image = ImageRecord(tmp_path / "a.png", 1280, 720, instances=(knife,))
    write_sheets(tmp_path / "sheets", [image] * 13, ["knife"])

    assert len(list((tmp_path / "sheets").iterdir())) == 2
    sheet = np.array(Image.open(tmp_path / "sheets/sheet_0002.jpg"), int)
    tinted = (np.abs(sheet - np.array(colour_of("cut")) // 2).max(2) < 20).sum()
    assert 12 * mask.area < tinted < 17 * mask.area
