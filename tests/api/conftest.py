import pytest

from tests.api.club import Club


@pytest.fixture
def club(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "uploads"
    return Club("olive")
