import cv2
import numpy as np
import pytest

from affordance_perception.propagation.views import View


@pytest.fixture(params=[(640, 480), (1280, 720), (1920, 1080)])
def image(request, coffee):
    return cv2.resize(coffee, request.param)


def filmed(rgb, seed):
    """With a sensor's noise, and as JPEG."""
    cv2.setRNGSeed(seed)
    grain = cv2.randn(np.zeros(rgb.shape, np.int16), (0,) * 3, (3,) * 3)
    noisy = cv2.add(rgb, grain, dtype=cv2.CV_8U)
    return View.of(cv2.imdecode(cv2.imencode(".jpg", noisy)[1], cv2.IMREAD_COLOR))


def test_noise_is_no_change(image):
    assert filmed(image, 1).looks_like(filmed(image, 0))


def test_a_small_faint_object_is_a_change(image):
    width, later = image.shape[1], image.copy()
    spot = later[width // 10 :, width // 10 :][: width // 64, : width // 64]
    spot[:] = cv2.add(spot, (20, 20, 20, 0))
    assert not filmed(later, 1).looks_like(filmed(image, 0))


def test_a_shift_by_a_pixel_in_640_is_a_change(image):
    step = image.shape[1] // 640
    assert not View.of(image[:, step:]).looks_like(View.of(image[:, :-step]))


def test_another_size_or_region_is_a_change():
    blank = np.zeros((48, 64, 3), np.uint8)
    assert not View.of(blank).looks_like(View.of(blank[1:]))
    assert not View.of(blank).looks_like(View.of(blank, left=8))
