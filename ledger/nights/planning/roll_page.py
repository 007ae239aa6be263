"""The roll as a night's page shows it."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from ledger.models import Membership, Night
from ledger.nights.planning.roll import roll_of
from ledger.people.voices import answers_for_others, own_player
from ledger.plays.attendance import Answer, seen_last
from ledger.plays.choices import Among, Choices
from ledger.store.directory import Directory

SIGNS = {Answer.HERE: "📍", Answer.YES: "✓", Answer.MAYBE: "?", Answer.NO: "✕"}
REGULARS = 30
"""A member gets a row for each of this many, who played last, whether or not they have answered."""


def roll_call(night: Night, member: Membership, is_ahead: bool) -> dict[str, Any]:
    """In order of name, so that no row moves from under a finger."""
    roll, me = roll_of(night).seen_by(member), own_player(member)
    directory, listed = Directory(night.group), set(roll.answers)
    choices, others = Choices(directory), None
    if answers_for_others(member):
        listed.update(directory.players_at(seen_last(night.group, REGULARS)))
        others = choices.offer(Among.ACTIVE_PLAYERS, without=listed)
    rows = sorted(listed, key=lambda player: (player.name.casefold(), player.pk))
    return {
        "roll": [(player, roll.answers.get(player)) for player in rows],
        "counts": roll.counts,
        "head_count": len(roll.present),
        "answers": [pair for pair in SIGNS.items() if not (is_ahead and pair[0] == Answer.HERE)],
        "me": me,
        "my_answer": me and roll.answers.get(me),
        "others": others,
        **({} if me or member.guest else _who_am_i(choices)),
    }


def _who_am_i(choices: Choices) -> dict[str, Any]:
    menu = choices.menu(Among.UNCLAIMED_PLAYERS, "me", _("Search by name"))
    players = choices.directory.players
    return {"unclaimed": [players[UUID(id)] for id in menu.options], "unclaimed_menu": menu}
