import pytest

from affordance_perception.model.presets import PRESETS
from affordance_perception.model.spec import ModelSpec
from support.results import VOCABULARY


@pytest.fixture
def spec():
    return ModelSpec(**dict(PRESETS["default"]), vocabulary=VOCABULARY)
