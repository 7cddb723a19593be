import pytest

from pophop_widgets.support.luck import fixed_luck


@pytest.fixture(autouse=True)
def _same_luck_every_time():
    """A lesson's cells and cards take no seed, and `random.seed` does not reach their dice."""
    with fixed_luck():
        yield
