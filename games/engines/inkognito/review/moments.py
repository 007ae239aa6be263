"""The notes that gave something away or misled, and the announcement."""

from collections import Counter
from collections.abc import Iterator

from games.engines.inkognito.cards import team_of
from games.engines.inkognito.judging import announced_rightly, settled_cards
from games.engines.inkognito.missions import Cast
from games.engines.inkognito.moves import Adjust, Announce, Shown
from games.engines.inkognito.notes import holds_no_true_card
from games.engines.inkognito.review.discoveries import Discovery, Play, discoveries
from games.engines.messages import Parameter, say
from games.engines.reviewing import KeyMoment

AGAIN = 0.7
"""What a moment weighs for each earlier one of its kind."""


def key_moments(play: Play) -> Iterator[KeyMoment]:
    cast, earlier = settled_cards(play.state), Counter[str]()
    for each in discoveries(play):
        if told := _told(each, cast):
            (code, weight, more), note = told, each.note
            cards = note.all_cards if isinstance(note, Shown) else note.cards
            text = say(f"moment.{code}", seat=note.seat, by=note.by, cards=cards, **more)
            yield KeyMoment(each.move, text, (note.seat, note.by), weight * AGAIN ** earlier[code])
            earlier[code] += 1
    yield from _announcement(play)


def _told(each: Discovery, cast: Cast) -> tuple[str, float, dict[str, Parameter]] | None:
    note, giver = each.note, cast.get(each.note.by)
    if not isinstance(note, Shown):
        if giver and not set(note.cards) <= set(giver.cards):
            return "forged", 0.9, {}
        taker = cast.get(note.seat)
        if giver and taker and team_of(giver.identity) != team_of(taker.identity):
            return "wrong-friend", 0.9, {}
        return ("confided", 0.35, {}) if giver and taker else None
    if holds_no_true_card(note, giver):
        return ("false", 0.85, {}) if note.occasion != "overheard" else None
    if identity := each.unmasked.get(note.by):
        code, weight = ("partner", 0.8) if each.partner == note.by else ("unmasked", 0.65)
        return code, weight, {"identity": identity}
    if each.partner is not None:
        return "by-elimination", 0.7, {"partner": each.partner}
    return ("solved", 0.6, {}) if each.solves else None


def _announcement(play: Play) -> Iterator[KeyMoment]:
    seat, rightly = play.state.announcer, announced_rightly(play.state)
    if seat is None or rightly is None:
        return
    move = next(
        number
        for number, step in enumerate(play.steps, start=1)
        if isinstance(step.move, Announce | Adjust) and step.move.seat == seat
    )
    code = "moment.accomplished" if rightly else "moment.not-accomplished"
    yield KeyMoment(move, say(code, seat=seat, round=play.state.round), (seat,), 1)
