"""What is worth telling of the results themselves, on a night or in a year."""

from collections.abc import Iterator
from heapq import nsmallest

from django.utils.translation import gettext as _

from analytics.recaps.headlines import some
from analytics.recaps.occasion import Highlight, Occasion
from analytics.sums.roster import roster
from analytics.web.poster import number

NOTABLE_STREAK = 3
NOTABLE_CLIMB = 10


def upsets(occasion: Occasion, most: int) -> Iterator[Highlight]:
    names = roster(occasion.directory)
    for upset in occasion.gist.upsets[:most] if occasion.group.shows_forecasts else []:
        if not (game := names.games.get(upset.game)):  # purged, and the worker has yet to hear
            continue
        winners = filter(None, map(names.counted.get, upset.winners))
        chance = max(1, round(100 * upset.chance))
        said = {"names": some([who.name for who in winners]), "game": game.name, "chance": chance}
        text = _("An upset: %(names)s won %(game)s with a chance of %(chance)d%%.") % said
        yield Highlight("upset", "😮", text, upset.play, game=game.id)


def closest_finish(occasion: Occasion) -> Iterator[Highlight]:
    if not (win := occasion.gist.closest):
        return
    names = roster(occasion.directory)
    first, second = map(names.counted.get, (win.winner, win.second))
    if first and second and (game := names.games.get(win.game)):
        said = {"game": game.name, "winner": first.name, "second": second.name}
        said |= {"score": number(win.score), "other": number(win.other_score)}
        if win.margin:
            text = _("%(game)s went to the wire: %(winner)s %(score)s, %(second)s %(other)s.")
        else:
            text = _("%(winner)s beat %(second)s at %(game)s on a tie-break, at %(score)s all.")
        yield Highlight("closest-finish", "🤏", text % said, win.play, game=game.id)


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
    people = roster(occasion.directory).people
    spans = [
        (form.first_rating - form.last_rating, people[key].name, form.first_rating)
        for key, form in occasion.gist.forms.items()
        if form.first_rating is not None and key in people
    ]
    for fall, name, before in nsmallest(1, spans, key=lambda span: span[:2]):
        after = before - fall
        said = {"name": name, "before": before, "after": after}
        if occasion.player and after != before:
            text = _("%(name)s’s rating went from %(before)d to %(after)d.")
            yield Highlight("rating", "📈" if after > before else "📉", text % said)
        elif after - before >= NOTABLE_CLIMB:
            text = _("%(name)s’s rating climbed the most, from %(before)d to %(after)d.")
            yield Highlight("rating", "📈", text % said)
