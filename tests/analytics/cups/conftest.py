import pytest

from tests.analytics.cups.host import Host


@pytest.fixture
def host(api, scribe):
    return Host(api, scribe)
