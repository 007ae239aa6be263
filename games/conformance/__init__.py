"""What every engine must do, as tests for pytest. Nothing else imports this folder."""

import pytest

pytest.register_assert_rewrite(
    "games.conformance.suite", "games.conformance.playing", "games.conformance.reviews"
)

from games.conformance.suite import Conformance  # noqa: E402

__all__ = ["Conformance"]
