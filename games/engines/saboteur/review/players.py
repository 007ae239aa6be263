"""Made-up players, who hold really dealt roles and cards."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.engines.reviewing import Style
from games.engines.saboteur import gold, offers, rules
from games.engines.saboteur.cards import GOLD_CARDS, STONES, Nuggets
from games.engines.saboteur.maze import GOALS, Goal
from games.engines.saboteur.moves import HideGold, Roles, SaboteurMove, TakeGold, Total, TurnUp
from games.engines.saboteur.review.dwarf import Dwarf, deck
from games.engines.saboteur.sampler import sample
from games.engines.saboteur.state import State

KEEPS_GOLD_SECRET = 0.3


def play(start: State, styles: Sequence[Style], chance: Random) -> list[SaboteurMove]:
    """The sampler has no roles until a round ends, so it can only play a whole table."""
    table = _Table(start, chance)
    table.play_match(by_samplers=set(styles) == {"sampler"})
    return table.moves


class _Table:
    def __init__(self, start: State, chance: Random) -> None:
        self.state, self.chance = start, chance
        self.moves: list[SaboteurMove] = []

    def log(self, move: SaboteurMove) -> None:
        self.moves.append(move)
        self.state = rules.apply(self.state, move)

    def play_match(self, by_samplers: bool) -> None:
        is_secret = self.chance.random() < KEEPS_GOLD_SECRET
        unseen, box = Counter[int](), list[Nuggets]()
        for index in range(self.state.options.rounds):
            if index % gold.ROUNDS_IN_THE_BOX == 0:
                box = list(Counter(GOLD_CARDS).elements())
                self.chance.shuffle(box)
            goals = self.chance.sample(list(GOALS), len(GOALS))
            saboteurs = self._sample(goals) if by_samplers else self._dig(goals)
            found = self.state.round.winners == "miners"
            pickers = gold.picking_order(self.state, saboteurs) if found else ()
            self.log(Roles(tuple(seat for seat in self.state.order if seat in saboteurs)))
            cards = sorted((box.pop() for _ in pickers), reverse=True)
            if is_secret and self.state.pickers:
                self.log(HideGold())
            for seat, card in zip(pickers, cards, strict=True):
                if is_secret:
                    unseen[seat] += card
                else:
                    self.log(TakeGold(card))
        for seat in gold.still_to_count(self.state):
            seen = sum(result.gold[seat] for result in self.state.results)
            self.log(Total(seat, seen + unseen[seat]))

    def _sample(self, goals: list[Goal]) -> frozenset[int]:
        while not isinstance(move := sample(self.state, self.chance), Roles):
            self.log(self._turn_up(goals) if isinstance(move, TurnUp) else move)
        return frozenset(move.saboteurs or ())

    def _dig(self, goals: list[Goal]) -> frozenset[int]:
        """Plays a round, and says who its saboteurs were."""
        chance, deal, seats = self.chance, self.state.deal, range(len(self.state.order))
        saboteurs = frozenset(chance.sample(range(len(seats) + 1), deal.saboteurs)) & set(seats)
        pile = deck(chance)
        dwarves = [
            Dwarf(seat, seat in saboteurs, [pile.pop() for _ in range(deal.hand)], chance)
            for seat in seats
        ]
        while not self.state.round.winners:
            if self.state.round.to_turn_up:
                self.log(self._turn_up(goals))
                continue
            before, dwarf = self.state, dwarves[self.state.round.turn]
            self.log(dwarf.take_turn(before, treasure=goals[-1]))
            dwarf.hand += [pile.pop()] if pile else []
            for each in dwarves:
                each.watch(before, self.state)
        return saboteurs

    def _turn_up(self, goals: list[Goal]) -> TurnUp:
        """`goals` are the two stones and then the gold."""
        now = self.state.round
        goal = now.to_turn_up[0]
        faces = (*STONES, ("gold",))[goals.index(goal)]
        return next(TurnUp(goal, face) for face in offers.faces(now.maze, goal) if face in faces)
