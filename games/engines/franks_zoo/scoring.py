"""The match: the deal, the pairs, the points for a hand, and the end."""

from collections import Counter

from msgspec.structs import replace

from games.engines import ranking
from games.engines.contract import Outcome, SoFar
from games.engines.franks_zoo.animals import DECK, Card, Cards
from games.engines.franks_zoo.model import SET_ASIDE, Hand, Pair, ScoreHand, State, ZooOptions
from games.engines.franks_zoo.tricks import places
from games.engines.seating import put

TARGET = 19
LONE_POINTS = 4


def start(order: tuple[int, ...], options: ZooOptions) -> State:
    return State(options, _deal(order, order[0]), (0,) * len(order), order, order)


def _deal(order: tuple[int, ...], leader: int) -> Hand:
    """The leader is at the dealer's left, so any odd cards go round from there."""
    players = len(order)
    each, odd = divmod(DECK.total(), players)
    steps = ((order.index(seat) - order.index(leader)) % players for seat in range(players))
    return Hand(order, leader, tuple(each + (step < odd) for step in steps), (None,) * players)


def deal_to_pairs(state: State) -> State:
    """Rank the table by its totals, pair the top half with the bottom half, and deal."""
    ranked = tuple(sorted(_among_equals(state), key=lambda seat: -state.totals[seat]))
    state = replace(state, hand=_deal(state.hand.order, ranked[-1]), ranking=ranked)
    if state.plays_in_pairs:
        half = len(ranked) // 2
        state = paired_as(state, tuple(map(Pair, ranked[:half], ranked[-half:])))
    hand, lone = state.hand, state.hand.lone
    if lone is not None and state.options.lone_sets_aside:
        hand = replace(hand, sizes=put(hand.sizes, lone, (hand.sizes[lone] or 0) - SET_ASIDE))
    return replace(state, hand=hand)


def _among_equals(state: State) -> list[int]:
    """The seats as they would rank if all totals were equal."""
    risers_first = list(reversed(state.ranking_before))
    if state.options.ties_by_last_hand and state.scored:
        return sorted(risers_first, key=places(state.scored[-1]).__getitem__)
    return risers_first


def paired_as(state: State, pairs: tuple[Pair, ...]) -> State:
    """With these pairs in this hand, if there are any. An odd one out plays alone."""
    if not pairs:
        return state
    hand = replace(state.hand, pairs=pairs)
    single = [seat for seat in hand.order if hand.partner(seat) is None]
    return replace(state, hand=replace(hand, lone=single[0] if len(single) == 1 else None))


def closing(hand: Hand, set_aside: Cards = ()) -> ScoreHand:
    """The move that scores this hand, with its pairs."""
    seniors, juniors = (pair.senior for pair in hand.pairs), (pair.junior for pair in hand.pairs)
    return ScoreHand(set_aside, tuple(seniors), tuple(juniors))


def place_points(hand: Hand) -> tuple[int, ...]:
    """Each seat's own, with its partner's or with what a lone player gets instead."""
    players = len(hand.order)
    return _pooled(hand, [0 if place == players else players + 1 - place for place in places(hand)])


def _pooled(hand: Hand, own: list[int]) -> tuple[int, ...]:
    def shared(seat: int) -> int:
        partner = hand.partner(seat)
        return LONE_POINTS * (seat == hand.lone) if partner is None else own[partner]

    return tuple(points + shared(seat) for seat, points in enumerate(own))


def won(state: State, seat: int) -> Counter[Card]:
    hand = state.hand
    tricks = hand.taken
    if hand.trick and hand.is_over and state.options.last_trick_counts:
        tricks = (*tricks, hand.trick)
    sets = (play for trick in tricks if trick[-1].seat == seat for play in trick)
    cards = Counter(card for play in sets for card in play.cards)
    return cards + Counter(hand.set_aside if seat == hand.lone else ())


def never_played(hand: Hand) -> Counter[Card]:
    """What the last player is left with, once a hand has been logged from end to end."""
    return hand.unseen() - Counter(hand.set_aside)


def bonus(state: State, seat: int) -> int:
    """The points for lions and hedgehogs. Those that nobody can work out are left out."""
    hand = state.hand
    if (counted := hand.bonuses[seat]) is not None:
        return counted
    if not state.has_bonuses or hand.has_gaps:
        return 0
    cards = won(state, seat)
    points = cards["lion"] if cards["lion"] >= 2 else 0
    if not cards["hedgehog"]:
        points -= 1
    if hand.still_in == (seat,):
        points -= min(never_played(hand)["lion"], hand.sizes[seat] or 0)
    return points


def uncounted(state: State) -> tuple[int, ...]:
    """The seats whose lions and hedgehogs the table has yet to count for itself."""
    hand = state.hand
    if not (state.has_bonuses and hand.has_gaps):
        return ()
    return tuple(seat for seat in hand.order if hand.bonuses[seat] is None)


def awaits_set_aside(state: State) -> bool:
    return state.has_set_aside and not state.hand.has_gaps


def is_counted(state: State) -> bool:
    """Whether all of this hand's points are known."""
    return state.hand.is_over and not uncounted(state) and not awaits_set_aside(state)


def hand_points(state: State) -> tuple[int, ...]:
    return tuple(each + bonus(state, seat) for seat, each in enumerate(place_points(state.hand)))


def score_hand(state: State, set_aside: Cards) -> State:
    state = replace(state, hand=replace(state.hand, set_aside=set_aside))
    totals = tuple(map(sum, zip(state.totals, hand_points(state), strict=True)))
    state = replace(state, totals=totals, scored=(*state.scored, state.hand))
    if sum(total >= TARGET for total in totals) >= 2:
        return replace(state, match_over=True)
    return deal_to_pairs(replace(state, ranking_before=state.ranking))


def standings(state: State) -> tuple[int, ...]:
    if state.match_over or not state.hand.begun:
        return state.totals
    return tuple(map(sum, zip(state.totals, place_points(state.hand), strict=True)))


def so_far(state: State) -> SoFar:
    """Whoever is out keeps their place; in a match, they keep the points that it has earned."""
    hand, players = state.hand, len(state.totals)
    out = {seat: place for place, seat in enumerate(hand.out, start=1)}
    if not state.options.match:
        return SoFar(places=tuple(map(out.get, range(players))))
    if state.match_over or not out:
        return SoFar(scores=state.totals)
    own = [players + 1 - out[seat] if seat in out else 0 for seat in range(players)]
    earned = hand_points(state) if is_counted(state) else _pooled(hand, own)
    return SoFar(scores=tuple(map(sum, zip(state.totals, earned, strict=True))))


def outcome(state: State) -> Outcome | None:
    if state.match_over:
        final = ranking.places([-total for total in state.totals])
        winners = tuple(seat for seat, place in enumerate(final) if place == 1)
        return Outcome("match-over", winners, final, state.totals)
    if state.hand.is_over and not state.options.match:
        return Outcome("hand-over", state.hand.out[:1], places(state.hand))
    return None
