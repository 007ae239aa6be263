"""The moves that are known to have mattered."""

from collections.abc import Iterator

from games.engines.artifact import rules
from games.engines.artifact.moves import Buy, Exhibit, Sell
from games.engines.artifact.review.books import Play, logged, year_ends
from games.engines.messages import say
from games.engines.reviewing import KeyMoment
from games.engines.standouts import Deal, alone, best_and_worst, lead_for_good


def key_moments(play: Play) -> Iterator[KeyMoment]:
    yield from lead_for_good(year_ends(play), play.winners)
    yield from _black_market(play)
    yield from _exhibitions(play)


def _black_market(play: Play) -> Iterator[KeyMoment]:
    """A deal's price includes its ship. Which card changed hands is not known."""
    deals = [
        *(Deal(n, m.seat, "buy", m.money + s.price_paid(m)) for n, s, m in logged(play, Buy)),
        *(Deal(n, m.seat, "sell", m.money - s.price_paid(m), -1) for n, s, m in logged(play, Sell)),
    ]
    for bargain in best_and_worst(deals):
        deal, usual = bargain
        code = f"moment.{'good' if bargain.gain > 0 else 'bad'}-{deal.ware}"
        if deal.price < 0:
            text = say("moment.sold-at-a-loss", seat=deal.seat, price=-deal.price)
        else:
            text = say(code, seat=deal.seat, price=deal.price, usual=usual)
        yield KeyMoment(deal.move, text, (deal.seat,), 0.5 + min(0.3, abs(bargain.gain) / 25))


def _exhibitions(play: Play) -> Iterator[KeyMoment]:
    held = logged(play, Exhibit)
    grandest = alone({number: move.prestige for number, _before, move in held})
    for number, before, move in held:
        seat, after = move.seat, play.steps[number - 1].after
        if after.ending and not before.is_last_year:
            is_behind = after.players[seat].score < max(rules.scores(after))
            code = "moment.ended-behind" if is_behind else "moment.ended"
            yield KeyMoment(number, say(code, seat=seat, round=before.year), (seat,), 0.75)
        elif number == grandest and len(held) > 1:
            text = say("moment.grandest", seat=seat, count=move.prestige, round=before.year)
            yield KeyMoment(number, text, (seat,), 0.6)
