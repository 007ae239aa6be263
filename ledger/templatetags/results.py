"""`{% scoreboard play as board %}` groups a `PlaySummary`'s seats by side."""

from django import template

from ledger.plays.scoreboard import scoreboard

register = template.Library()
register.simple_tag(scoreboard)
