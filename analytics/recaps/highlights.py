"""What is worth telling of the results themselves, on a night or in a year."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from analytics.ratings.upsets import is_shared_win, is_upset
from analytics.recaps.headlines import some
from analytics.recaps.occasion import Highlight, Occasion
from analytics.sums.naming import Person
from analytics.sums.results import Played
from analytics.web.poster import number

CLOSE = 0.05
"""A margin as a share of the larger of the two scores."""
NOTABLE_STREAK = 3
NOTABLE_CLIMB = 10


class Scorer(NamedTuple):
    who: Person
    score: float


def upsets(occasion: Occasion, most: int) -> Iterator[Highlight]:
    found = [
        (play.winners_chance / play.even_chance, play.winners_chance, play)
        for play in (occasion.plays if occasion.group.shows_forecasts else [])
        if play.winners_chance and play.even_chance
        if is_upset(play.winners_chance, play.even_chance)
        if not is_shared_win((seat.team, seat.won) for seat in play.seats)
        if any(occasion.is_about(seat.who) for seat in play.winners)
    ]
    for _odds, chance, play in sorted(found, key=lambda each: each[0])[:most]:
        names = some([seat.who.name for seat in play.winners if seat.who])
        said = {"names": names, "game": play.game, "chance": max(1, round(100 * chance))}
        text = _("An upset: %(names)s won %(game)s with a chance of %(chance)d%%.") % said
        yield Highlight("upset", "😮", text, play.id, game=play.game.uuid)


def closest_finish(occasion: Occasion) -> Iterator[Highlight]:
    finishes = [
        (margin, play, first, second)
        for play in occasion.plays
        for margin, first, second in _margin(play)
        if margin <= CLOSE and (occasion.is_about(first.who) or occasion.is_about(second.who))
    ]
    for margin, play, first, second in sorted(finishes, key=lambda each: each[0])[:1]:
        said = {"game": play.game.name, "winner": first.who.name, "second": second.who.name}
        said |= {"score": number(first.score), "other": number(second.score)}
        if margin:
            text = _("%(game)s went to the wire: %(winner)s %(score)s, %(second)s %(other)s.")
        else:
            text = _("%(winner)s beat %(second)s at %(game)s on a tie-break, at %(score)s all.")
        yield Highlight("closest-finish", "🤏", text % said, play.id, game=play.game.uuid)


def _margin(play: Played) -> Iterator[tuple[float, Scorer, Scorer]]:
    """Nothing for teams, shared wins, or a winner who was named against the scores."""
    if not play.competitive or len(play.winners) != 1 or any(seat.team for seat in play.seats):
        return
    [first], sign = play.winners, -1 if play.lowest_wins else 1
    others = [(sign * s.score, s) for s in play.seats if s.score is not None and not s.won]
    if first.score and others:
        best, second = max(others, key=lambda each: each[0])
        if first.who and second.who and sign * first.score >= best:
            margin = (sign * first.score - best) / max(abs(first.score), abs(best))
            yield margin, Scorer(first.who, first.score), Scorer(second.who, sign * best)


def runs(occasion: Occasion) -> Iterator[Highlight]:
    """Streaks that were still alive when the night ended."""
    last = {who: (seat.streak or 0, play) for play, seat, who in occasion.contests()}
    for who, (streak, play) in last.items():
        if streak >= NOTABLE_STREAK:
            said = {"name": who.name, "count": streak}
            text = _("%(name)s went home on %(count)d wins in a row.") % said
            yield Highlight("streak", "🔥", text, play.id)


def rating_change(occasion: Occasion) -> Iterator[Highlight]:
    """The player's own, or the highest climb. A filter would hide some of what moved it."""
    if (
        not (occasion.group.shows_ratings and occasion.may_compare)
        or occasion.filtered.only is not None
    ):
        return
    spans: dict[Person, tuple[int, int]] = {}
    for _play, seat, who in occasion.contests():
        if seat.rating_before is not None and seat.rating_after is not None:
            start = spans[who][0] if who in spans else round(seat.rating_before)
            spans[who] = start, round(seat.rating_after)
    for who in sorted(spans, key=lambda who: (spans[who][0] - spans[who][1], who.name))[:1]:
        before, after = spans[who]
        said = {"name": who.name, "before": before, "after": after}
        if occasion.player and after != before:
            text = _("%(name)s’s rating went from %(before)d to %(after)d.")
            yield Highlight("rating", "📈" if after > before else "📉", text % said)
        elif after - before >= NOTABLE_CLIMB:
            text = _("%(name)s’s rating climbed the most, from %(before)d to %(after)d.")
            yield Highlight("rating", "📈", text % said)
