"""One hand: who leads, who takes the trick, and who goes out."""

from msgspec.structs import replace

from games.engines.franks_zoo.animals import Cards
from games.engines.franks_zoo.model import Hand, Lead, Play
from games.engines.seating import others, put


def leader(hand: Hand) -> int:
    """Who leads if everyone passes: the last to play, or the next who has a card to lead."""
    due = hand.trick[-1].seat if hand.trick else hand.leader
    if due not in hand.out and due != hand.stuck:
        return due
    return next((seat for seat in hand.after(due) if seat != hand.stuck), hand.still_in[0])


def stand_in_leader(hand: Hand) -> int | None:
    """Who leads instead, if the leader's one card can be the chameleon."""
    due = leader(hand)
    if hand.sizes[due] == 1 and hand.stuck is None and hand.unseen()["chameleon"]:
        return next(iter(hand.after(due)), None)
    return None


def leads_past_chameleon(hand: Hand, seat: int, cards: Cards) -> bool:
    return "chameleon" not in cards and seat == stand_in_leader(hand)


def turn(hand: Hand) -> int:
    if hand.trick and (waiting := hand.after(hand.trick[-1].seat)):
        return waiting[0]
    return leader(hand)


def passers(hand: Hand, seat: int) -> tuple[int, ...]:
    """Those who must have passed for this seat to be the next to follow."""
    waiting = hand.after(hand.trick[-1].seat)
    return waiting[: waiting.index(seat)] if seat in waiting else ()


def shares(hand: Hand, play: Play) -> dict[int, int]:
    """How many of a set's cards leave each hand, the player's own first."""
    partner = hand.helper(play)
    if partner is None:
        return {play.seat: len(play.cards)}
    return {play.seat: len(play.cards) - play.from_partner, partner: play.from_partner}


def put_down(hand: Hand, play: Play) -> Hand:
    givers = shares(hand, play)
    if isinstance(play, Lead):
        if leads_past_chameleon(hand, play.seat, play.cards):
            hand = replace(hand, stuck=leader(hand))
        if hand.trick:
            hand = replace(hand, taken=(*hand.taken, hand.trick), trick=())
    if hand.stuck in givers or "chameleon" in play.cards:
        hand = replace(hand, stuck=None)
    for seat, count in givers.items():
        if (size := hand.sizes[seat]) is not None:
            hand = recount(hand, seat, max(0, size - count))
    return replace(hand, played=(*hand.played, play), trick=(*hand.trick, play), skipped=False)


def recount(hand: Hand, seat: int, size: int) -> Hand:
    """Give a seat this many cards, which takes it out of the hand or brings it back in."""
    out = hand.out
    if size:
        out = others(out, seat)
    elif seat not in out and not hand.is_over:
        out = (*out, seat)
    stuck = None if seat == hand.stuck and size != 1 else hand.stuck
    return replace(hand, sizes=put(hand.sizes, seat, size), out=out, stuck=stuck)


def lose_track(hand: Hand) -> Hand:
    """Some sets went unlogged, so nobody knows who holds or has won what."""
    sizes = tuple(0 if seat in hand.out else None for seat in range(len(hand.order)))
    return replace(hand, sizes=sizes, trick=(), stuck=None, has_gaps=True)


def places(hand: Hand) -> tuple[int, ...]:
    """By going out, and then by the fewest cards. Equals share the worse place."""

    def distance(seat: int) -> tuple[int, int]:
        if seat in hand.out:
            return 0, hand.out.index(seat)
        known = all(hand.sizes[other] is not None for other in hand.still_in)
        return 1, (hand.sizes[seat] or 0) if known else 0

    distances = [distance(seat) for seat in range(len(hand.order))]
    return tuple(sum(other <= each for other in distances) for each in distances)
