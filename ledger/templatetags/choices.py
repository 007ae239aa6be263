"""A menu of players, for a page that is on a floor below `ledger.plays.choices`."""

from django import template

from ledger.models import Player
from ledger.plays.choices import Among, Choices, Menu

register = template.Library()


@register.simple_tag(takes_context=True)
def players_but(context: template.Context, player: Player, name: str, label: str) -> Menu:
    return Choices(context["directory"]).menu(Among.PLAYERS, name, label, without=[player])
