"""A made-up group, for looking around."""

import datetime as dt
from collections.abc import Callable
from random import Random

from django.db import transaction

from analytics.projection.refresh import refresh
from config.demo.campaign import play_a_campaign
from config.demo.cup import hold_a_cup
from config.demo.next_night import give_tastes, plan_the_next_night
from config.demo.year import SKILLS, log_a_year
from ledger.models import Account, Actor, Group, Role
from ledger.people.groups import create_group
from ledger.people.players import add_players

NAME = "Demo: the Woodland Table"


def demo_account(progress: Callable[[str], object]) -> Account:
    """The account that the demo link signs in to. The group is made on first use."""
    with transaction.atomic():
        group = Group.objects.filter(is_demo=True).first()
        if group is None:
            progress("Making up a year of game nights ...")
            group = _make_up_group()
        # The space keeps this name out of reach of the sign-up form.
        account, is_new = Account.objects.get_or_create(username="demo visitor")
        if is_new:
            account.set_unusable_password()
            account.save()
        group.membership_set.get_or_create(account=account, defaults={"role": Role.OWNER})
    refresh(group.pk)
    return account


def _make_up_group() -> Group:
    group = create_group(NAME, "UTC", owner=None)
    group.is_demo = True
    group.save(update_fields=["is_demo"])
    players = add_players(group, SKILLS)
    actor, chance = group.actor_set.create(kind=Actor.Kind.COMMAND), Random(2004)
    log_a_year(group, actor, chance)
    play_a_campaign(group, actor, chance)
    hold_a_cup(group, players, actor, chance)
    for number, own in enumerate(group.groupgame_set.all()):
        group.copy_set.create(game=own, owner=players[number % 3] if number % 2 else None)
    since = group.now().date() - dt.timedelta(weeks=12)
    group.season_set.create(name="The acorn league", since=since, turning_up_points=1)
    give_tastes(group, players, chance)
    plan_the_next_night(group, players, chance)
    return group
