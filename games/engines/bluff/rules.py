"""The rules: what is allowed, who loses dice, and who leaves when."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from games.engines.bluff.bids import beats, possible_counts
from games.engines.bluff.model import (
    DICE_EACH,
    Adjust,
    Bid,
    BluffMove,
    BluffOptions,
    Challenge,
    Count,
    Cup,
    Round,
    RoundOver,
    Showdown,
    State,
)
from games.engines.bluff.phrases import spoken
from games.engines.contract import Outcome, Resume, SoFar
from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.ranking import places
from games.engines.seating import others, put


def start(order: tuple[int, ...], options: BluffOptions) -> State:
    return State(order, options, Round((DICE_EACH,) * len(order), starter=order[0]))


def check(state: State, move: BluffMove) -> Iterator[Message]:
    round = state.round
    if isinstance(move, Count | Cup) and round.challenger is None:
        raise Impossible(say("no-challenge"))
    match move:
        case Bid() if round.challenger is not None:
            yield say("not-settled")
        case Bid(seat):
            yield from _check_turn(state, seat)
            if round.bids and not beats(move, round.bid):
                # Two codes, so that a table with its own rank for stars can waive that alone.
                by_stars = (move.face == "star") != (round.bid.face == "star")
                yield say("star-rank" if by_stars else "not-a-raise", **spoken(round.bid))
        case Challenge() if not round.bids:
            raise Impossible(say("no-bid"))
        case Challenge() if round.challenger is not None:
            raise Impossible(say("already-challenged", seat=round.challenger))
        case Challenge(seat) if seat == round.bid.seat:
            raise Impossible(say("own-bid", seat=seat))
        case Challenge(seat):
            yield from _check_turn(state, seat)
        case Count(found) if found > round.total:
            raise Impossible(say("too-few-dice", count=round.total))
        case Count(found) if found not in possible_counts(round):
            yield say("miscounted", found=found)
        case Cup(seat, dice) if len(dice) != round.dice[seat]:
            yield say("cup-size", seat=seat, count=round.dice[seat])
        case RoundOver(losers, lost) if _losses(round, losers, lost) == round.dice:
            raise Impossible(say("nobody-left"))


def _check_turn(state: State, seat: int) -> Iterator[Message]:
    if not state.round.dice[seat]:
        yield say("no-dice", seat=seat)
    elif seat != (turn := state.turn):
        if state.showdown:
            yield say("wrong-starter", seat=seat, expected=turn)
        else:
            yield say("out-of-turn", seat=seat, expected=turn)


def apply(state: State, move: BluffMove) -> State:
    round = state.round
    match move:
        case Bid(seat) if round.challenger is not None:
            return _with_round(state, Round(round.dice, seat, bids=(move,)))
        case Bid():
            return _with_round(state, replace(round, bids=(*round.bids, move)))
        case Challenge(seat):
            return _with_round(state, replace(round, challenger=seat))
        case Count(found):
            return _settle(state, found)
        case Cup(seat, dice):
            # Dice that lie open on the table outweigh the number that the log expected.
            round = _recounted(round, seat, len(dice))
            state = _with_round(state, replace(round, cups=(*_other_cups(round, seat), move)))
            return state if state.cups_to_come else _settle(state, possible_counts(state.round)[0])
        case RoundOver(losers, lost, starter):
            return _next_round(state, _losses(round, losers, lost), starter)
        case Adjust(seat, dice_left):
            return _with_round(state, _recounted(round, seat, dice_left))
        case Resume(seat):
            return _with_round(state, Round(round.dice, seat))


def outcome(state: State) -> Outcome | None:
    if len(state.playing) > 1:
        return None
    return Outcome("last-with-dice", winners=state.playing, places=places_so_far(state))


def places_so_far(state: State) -> tuple[int, ...]:
    """The later a player leaves, the better the place. Those still playing share the first."""
    left_at = {seat: when for when, seats in enumerate(state.gone) for seat in seats}
    return places([-left_at.get(seat, len(state.gone)) for seat in range(len(state.order))])


def so_far(state: State) -> SoFar:
    ranked = enumerate(places_so_far(state))
    return SoFar(places=tuple(None if seat in state.playing else place for seat, place in ranked))


def _settle(state: State, found: int) -> State:
    round, bid, challenger = state.round, state.round.bid, state.round.challenger
    assert challenger is not None
    winner, loser = (bid.seat, challenger) if found >= bid.count else (challenger, bid.seat)
    # A bidder who has no dice cannot take the table's last ones: someone must be left to win.
    if found == bid.count and state.options.exact_costs_everyone and round.dice[bid.seat]:
        lost = _losses(round, others(state.order, bid.seat), 1)
    else:
        lost = _losses(round, [loser], max(1, abs(found - bid.count)))
    after = _next_round(state, lost, loser if state.options.loser_starts else winner)
    return replace(after, showdown=Showdown(round, found, winner, loser, lost))


def _losses(round: Round, losers: Collection[int], each: int) -> tuple[int, ...]:
    """Nobody loses more dice than they have."""
    return tuple(min(each, held) if seat in losers else 0 for seat, held in enumerate(round.dice))


def _next_round(state: State, lost: tuple[int, ...], starter: int) -> State:
    left = tuple(held - loss for held, loss in zip(state.round.dice, lost, strict=True))
    return _with_round(state, Round(left, starter))


def _recounted(round: Round, seat: int, held: int) -> Round:
    if held == round.dice[seat]:
        return round
    return replace(round, dice=put(round.dice, seat, held), cups=_other_cups(round, seat))


def _other_cups(round: Round, seat: int) -> tuple[Cup, ...]:
    return tuple(cup for cup in round.cups if cup.seat != seat)


def _with_round(state: State, round: Round) -> State:
    """Keeps the order of leaving in step with the dice, which a recount may also give back."""
    out = frozenset(seat for seat in state.order if not round.dice[seat])
    gone = (*(seats & out for seats in state.gone), out.difference(*state.gone))
    return replace(state, round=round, gone=tuple(filter(None, gone)), showdown=None)
