from tests.analytics.seasons.conftest import league  # noqa: F401
