"""The roll as a night's page shows it."""

from typing import Any

from django.db.models import Max

from ledger.models import Membership, Night
from ledger.nights.planning.roll import roll_of
from ledger.people.players import people
from ledger.people.voices import answers_for_others, own_player
from ledger.plays.attendance import Answer

SIGNS = {Answer.HERE: "📍", Answer.YES: "✓", Answer.MAYBE: "?", Answer.NO: "✕"}
REGULARS = 30
"""A member gets a row for each of this many, who played last, whether or not they have answered."""


def roll_call(night: Night, member: Membership, is_ahead: bool) -> dict[str, Any]:
    """In order of name, so that no row moves from under a finger."""
    roll, me = roll_of(night).seen_by(member), own_player(member)
    players = people(night.group).filter(retired=False)
    listed, others = set(roll.answers), []
    if answers_for_others(member):
        last = Max("aliases__sittings__play__played", default="")
        lately = list(players.alias(last=last).order_by("-last", "name"))
        listed, others = listed | set(lately[:REGULARS]), lately[REGULARS:]
    rows = sorted(listed, key=lambda player: (player.name.casefold(), player.pk))
    return {
        "roll": [(player, roll.answers.get(player)) for player in rows],
        "counts": roll.counts,
        "head_count": len(roll.present),
        "answers": [pair for pair in SIGNS.items() if not (is_ahead and pair[0] == Answer.HERE)],
        "me": me,
        "my_answer": me and roll.answers.get(me),
        "others": others,
        "unclaimed": players.exclude(aliases__claim__isnull=False),
    }
