import pytest
from django.utils import translation


@pytest.fixture(autouse=True)
def english_afterwards():
    """A request leaves its language active in the thread, where the next test would find it."""
    yield
    translation.deactivate()
