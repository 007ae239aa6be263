"""A made-up group with a year of nights, for looking around."""

import datetime as dt
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import islice
from random import Random

from django.db import transaction
from django.db.models import Q

from analytics.projection.refresh import refresh
from games.engines import sheet
from games.engines.contract import plain
from games.engines.registry import ENGINES
from games.engines.reviewing import Style, reviewer_of
from games.engines.sheet.model import Count, Finish, Roll, SheetMove, Write
from games.engines.sheet.scoring import at_target
from games.models import Game
from games.review.made_up import made_up_moves
from ledger.models import Account, Actor, Group, Role
from ledger.people.groups import create_group
from ledger.people.players import add_players
from ledger.plays.corrections import Change, record
from ledger.plays.entry import PlayEntry, SeatEntry
from ledger.plays.recording import log_play
from ledger.store.history import history_of

NAME = "Demo: the Woodland Table"
SKILLS = {"Badger": 0.6, "Heron": 0.3, "Otter": 0.1, "Lynx": 0, "Magpie": -0.2, "Vole": -0.4}
PLACES = ("The sett", "The sett", "The riverbank", "The old oak")
TYPICAL_SCORES = {"halli-galli": 14}
CATAN_ROWS = (5, 4, 1, 1, 1)
"""How likely a point is to come from each row of Catan's sheet."""
WEEKS = 52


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
    known = Game.objects.filter(listed=True, min_players__gt=0, max_players__gt=0)
    starting = known.filter(Q(curated=True) | Q(engine_slug__in=ENGINES))
    games = [game for game in starting if not game.further_entry]
    wishes = _dealt(games, chance)
    for week in range(WEEKS, 0, -1) if games else ():
        day = group.now().date() - dt.timedelta(weeks=week, days=chance.choice((-5, -5, -4)))
        present, place = chance.sample(list(SKILLS), chance.randint(4, 6)), chance.choice(PLACES)
        for hour, game in enumerate(islice(wishes, chance.randint(1, 4)), start=19):
            entry = PlayEntry(game=game.uuid, day=day, time=dt.time(hour), place=place)
            entry["minutes"] = round((game.max_minutes or 30) * chance.uniform(0.8, 1.3))
            latecomers = [name for name in SKILLS if name not in present]
            present += latecomers[: max(0, (game.min_players or 0) - len(present))]
            names = chance.sample(present, min(len(present), game.max_players or 0))
            if game.engine and len(names) in game.engine.seat_counts:
                _log_simulated(group, actor, entry, game, names, chance)
            elif game.slug == "catan" and game.sheets.exists():
                _log_catan(group, actor, entry, names, chance)
            else:
                log_play(group, entry | {"seats": _made_up_result(game, names, chance)}, actor)
    for number, own in enumerate(group.groupgame_set.all()):
        group.copy_set.create(game=own, owner=players[number % 3] if number % 2 else None)
    since = group.now().date() - dt.timedelta(weeks=12)
    group.season_set.create(name="The acorn cup", since=since, turning_up_points=1)
    return group


def _dealt(games: list[Game], chance: Random) -> Iterator[Game]:
    """From a deck that is shuffled when it runs out, so that chance leaves no game unplayed."""
    deck = [game for game in games for _ in range(4 if game.engine or game.slug == "catan" else 1)]
    while True:
        yield from chance.sample(deck, len(deck))


def _log_simulated(
    group: Group, actor: Actor, entry: PlayEntry, game: Game, names: list[str], chance: Random
) -> None:
    assert game.engine
    seats = [SeatEntry(name=name) for name in names]
    defaults = plain(game.engine.read_options({}))
    tick_boxes = [name for name, value in defaults.items() if isinstance(value, bool)]
    options = {name: not defaults[name] for name in tick_boxes if chance.random() < 0.3}
    options |= reviewer_of(game.engine).demo_options
    receipt = log_play(
        group, entry | {"seats": seats, "log_moves": True, "options": options}, actor
    )
    styles: list[Style] = ["usual"] * len(names)
    moves = made_up_moves(game.engine, styles, options, chance)
    play = group.play_set.get(uuid=receipt.play)
    record(
        play,
        [Change("move", move) for move in moves],
        actor,
        receipt.version,
        viewer=frozenset(range(len(names))),
    )


def _log_catan(
    group: Group, actor: Actor, entry: PlayEntry, names: list[str], chance: Random
) -> None:
    """A few rolls, then somebody builds, until one has ten points."""
    seats = [SeatEntry(name=name) for name in names]
    receipt = log_play(group, entry | {"seats": seats, "log_sheet": True}, actor)
    play = group.play_set.get(uuid=receipt.play)
    state, moves = history_of(play).replay.state, list[SheetMove]()
    while not at_target(state):
        [seat] = chance.choices(range(len(names)), [2 + SKILLS[name] for name in names])
        [row] = chance.choices(range(len(CATAN_ROWS)), CATAN_ROWS)
        turn: list[SheetMove] = [Roll(chance.randint(1, 6) + chance.randint(1, 6))]
        if state.sheet.rows[row].entry == "award":
            turn.append(Write(seat=seat, row=row, value=1))
        else:
            turn.append(Count(seat=seat, row=row, by=1))
        state, moves = reduce(sheet.ENGINE.apply, turn, state), moves + turn
    record(
        play, [Change("move", plain(move)) for move in (*moves, Finish())], actor, receipt.version
    )


def _made_up_result(game: Game, names: list[str], chance: Random) -> list[SeatEntry]:
    if game.cooperative:
        won = chance.random() < 0.55
        return [SeatEntry(name=name, won=won) for name in names]
    form = {name: chance.gauss(SKILLS[name], 1) for name in names}
    if game.uses_teams:
        winners = chance.choice((1, 2))
        teams = [index % 2 + 1 for index in range(len(names))]
        return [
            SeatEntry(name=n, team=t, won=t == winners) for n, t in zip(names, teams, strict=True)
        ]
    if typical := TYPICAL_SCORES.get(game.slug or ""):
        return [SeatEntry(name=n, score=str(round(typical * (1 + form[n] / 5)))) for n in names]
    return [SeatEntry(name=name, won=name == max(names, key=form.__getitem__)) for name in names]
