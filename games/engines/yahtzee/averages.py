"""What best play makes of each box, so that the statistics need no table of expected scores.

`python -m benchmarks.yahtzee_averages` prints these figures.
"""

from typing import NamedTuple

from games.engines.yahtzee.editions import Rules


class Averages(NamedTuple):
    """Each tuple goes by the edition's boxes."""

    points: tuple[float, ...]
    zeros: tuple[float, ...]
    """How often the box gets a 0."""
    upper_bonus: float
    """How often it is earned."""


AVERAGES: dict[Rules, Averages] = {
    "forced-joker": Averages(
        (1.9, 5.3, 8.6, 12.2, 15.7, 19.2, 21.7, 13.1, 22.6, 29.4, 32.7, 16.9, 22.0),
        (0.11, 0.02, 0.01, 0.01, 0.0, 0.01, 0.03, 0.36, 0.1, 0.02, 0.18, 0.66, 0.0),
        0.682,
    ),
    "free-joker": Averages(
        (1.9, 5.3, 8.6, 12.2, 15.7, 19.2, 21.7, 13.1, 22.6, 29.4, 32.7, 16.9, 22.0),
        (0.11, 0.02, 0.01, 0.01, 0.0, 0.01, 0.03, 0.36, 0.1, 0.02, 0.18, 0.66, 0.0),
        0.682,
    ),
    "no-joker": Averages(
        (1.9, 5.3, 8.6, 12.1, 15.7, 19.2, 21.7, 13.2, 22.6, 29.4, 32.3, 16.9, 22.0),
        (0.11, 0.02, 0.01, 0.01, 0.0, 0.01, 0.03, 0.36, 0.09, 0.02, 0.19, 0.66, 0.0),
        0.68,
    ),
    "no-bonus": Averages(
        (1.8, 5.2, 8.6, 12.2, 15.7, 19.3, 22.2, 13.0, 22.9, 29.5, 33.0, 15.9, 22.3),
        (0.09, 0.01, 0.01, 0.0, 0.0, 0.0, 0.03, 0.39, 0.09, 0.02, 0.17, 0.68, 0.0),
        0.691,
    ),
    "kniffel": Averages(
        (1.9, 5.2, 8.5, 12.1, 15.7, 19.5, 21.9, 13.2, 22.7, 29.5, 32.9, 16.6, 22.1),
        (0.11, 0.02, 0.01, 0.01, 0.0, 0.01, 0.03, 0.37, 0.09, 0.02, 0.18, 0.67, 0.0),
        0.694,
    ),
    "yatzy": Averages(
        (2.2, 5.7, 9.3, 12.8, 16.2, 19.9, 11.2, 19.4, 15.5, 13.7, 3.9, 9.7, 21.4, 23.1, 19.4),
        (0.09, 0.01, 0.0, 0.0, 0.0, 0.0, 0.0, 0.01, 0.04, 0.29, 0.74, 0.51, 0.08, 0.0, 0.61),
        0.899,
    ),
}
