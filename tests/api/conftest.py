import pytest

from tests.api.club import Club


@pytest.fixture
def club(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "uploads"
    settings.BGG_IMAGE_HOST = "covers.invalid"  # so that a fetch is accepted; no worker runs
    return Club("olive")
