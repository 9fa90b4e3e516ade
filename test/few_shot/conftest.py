import pytest

from affordance_training.few_shot import plan


@pytest.fixture(scope="module")
def brief():
    """A fraction of the usual work, which is enough for a drawn object."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"_VIEWS_A_CLASS": 10, "_LEAST_VIEWS": 10, "_PART_STEPS": 60}.items():
            patch.setattr(plan, name, value)
        yield
