"""The review's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _
from games.engines.three_little_pigs.review.phrases import awards, choices, turning_points

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances assume that everyone plays well from there on, with the dice faces in this "
        "play’s options (a stand-in, unless you set yours) and a flower pot on one tile in four. "
        "The odds within a turn are exact. What a table is worth after it is an estimate, learnt "
        "from thousands of made-up plays; near the end, the next turns are worked out too."
    ),
    **choices.PHRASES,
    **awards.PHRASES,
    **turning_points.PHRASES,
    # Gaps
    "gap.no-dice": _(
        "No dice were logged, so only the building and the blowing are judged, and how the dice "
        "were played counts as luck. Log every roll to learn what to keep and when to stop."
    ),
    "gap.last-roll": _(
        "Only the last roll of each turn was logged, so how the dice were played counts as luck. "
        "Log every roll to learn what to keep and when to stop."
    ),
    "gap.some-no-dice": ngettext_noop(
        "In {count} turn no dice were logged. There, only the building and the blowing are "
        "judged, and the rest counts as luck.",
        "In {count} turns no dice were logged. There, only the building and the blowing are "
        "judged, and the rest counts as luck.",
    ),
    "gap.some-last-roll": ngettext_noop(
        "In {count} turn only the last roll was logged. There, what was kept and when the rolling "
        "stopped count as luck.",
        "In {count} turns only the last roll was logged. There, what was kept and when the "
        "rolling stopped count as luck.",
    ),
    "gap.keeps": _(
        "No door, window or roof was ever logged as kept, so rolling again is not judged. Mark "
        "the dice that stay to learn what to keep."
    ),
    "gap.broken-rules": ngettext_noop(
        "{count} move was against the rules, and is neither judged nor counted as luck.",
        "{count} moves were against the rules, and are neither judged nor counted as luck.",
    ),
}
