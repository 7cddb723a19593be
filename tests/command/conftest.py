import pytest


@pytest.fixture(autouse=True)
def _at_own_home(own_home):
    pass
