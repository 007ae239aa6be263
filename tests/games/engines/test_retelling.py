"""A turning point is read aloud to people who have not heard the moves before it."""

import pytest

from games.conformance.playing import played
from games.conformance.random_play import RandomPlay
from games.display.review_wording import ReviewWording
from games.engines.contract import plain
from games.engines.registry import ENGINES
from games.engines.reviewing import Position, reviewer_of
from games.engines.woolfy.board import STAND_IN
from tests.games.engines.bluff import moves as bluff
from tests.games.engines.cockroach_poker import test_rules as poker
from tests.games.engines.franks_zoo import table as zoo
from tests.games.engines.saboteur import moves as mine
from tests.games.engines.sheet import table as sheet
from tests.games.engines.woolfy import moves as woolfy

NAMES = dict(enumerate(["Ann", "Bo", "Cy", "Di", "Ed"]))


def retold(play, move=None):
    assert play.failure is None
    told = reviewer_of(play.engine).retell(Position(play.start, play.steps[:move]))
    return " ".join(map(ReviewWording(play.engine, NAMES).text, told))


def test_bluff_names_the_bid():
    def told(*moves):
        return retold(played(ENGINES["bluff"], 3, [bluff.bid(0, 4, "four"), *moves]))

    doubt, challenged = bluff.challenge(1), "Bo challenges Ann’s bid of 4 fours."
    assert told() == "Ann bids 4 fours. With 15 dice on the table, that is 79% likely to be true."
    assert told(doubt, bluff.cup(0, "one four three star two")) == (
        f"{challenged} Ann lifts a cup with 2 dice that count for it."
    )
    assert told(doubt, bluff.count(4)) == (
        f"{challenged} Exactly 4! Bo loses a die. Bo has 4 dice left."
    )


def test_saboteur_names_the_round_and_no_place():
    assert retold(mine.played(mine.TUNNEL[0])) == (
        "It is round 1 of 3. Ann digs. The route is 6 cards short of a goal."
    )
    assert retold(mine.played(*mine.TUNNEL, mine.turn_up("middle", "gold"), rounds=1)) == (
        "Bo digs through to a goal. The middle goal is the gold. The miners win the round."
    )
    assert retold(mine.played(mine.end("miners"), mine.roles(1))) == (
        "It is round 1 of 3. The miners have found the gold. The saboteur was Bo."
    )


def test_a_sheet_gives_the_scores():
    def told(*moves):
        hands = sheet.rounds((0, 4, 22), (26, 0, 26))
        return retold(sheet.played([*hands, *moves], 3, scoring="lowest"))

    assert told() == "Round 2 ends. Bo scores 0. Ann and Cy score 26. Bo leads, on 4."
    assert told(sheet.FINISH) == "The game ends. Bo is on 4. Ann is on 26. Cy is on 48."
    assert told(sheet.write(0, 22, round=1)) == (
        "The sheet is corrected. Bo is on 4. Ann and Cy are on 48."
    )


def test_cockroach_poker_names_the_claim_and_the_pile():
    moves = [poker.recount(0, 2), poker.offer(0, 1, "bat"), poker.call(False)]
    assert retold(played(poker.POKER, 3, moves)) == (
        "Ann hands Bo a card: “A bat.” Bo catches the lie. Ann takes the rat. "
        "That makes 3 of those for Ann, and 4 lose the game."
    )


def test_franks_zoo_names_the_set_that_was_beaten_and_the_cards_left():
    assert retold(zoo.legal(4, [zoo.lead(0, "2 fox"), zoo.follow(1, "3 fox")])) == (
        "Ann plays 2 foxes. Bo plays 3 foxes. Bo has 12 cards left. "
        "The smallest other hand is 13 cards, held by Ann."
    )


def test_woolfy_says_how_the_pigs_stand():
    moves = [woolfy.wolf("hat", "hat"), woolfy.wolf("bow")]
    assert retold(woolfy.played(*moves)) == (
        "Bo rolls the wolf, who catches nobody. Still in the cauldron: Hat."
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slug", "options"),
    [
        ("bluff", {}),
        ("saboteur", {}),
        ("cockroach-poker", {}),
        ("franks-zoo", {"match": True}),
        ("woolfy", {"board": plain(STAND_IN)}),
    ],
)
def test_any_move_of_the_pad_can_be_retold(slug, options):
    for seed in range(4):
        random = RandomPlay(ENGINES[slug], 4, options, seed)
        for play in (random.whole, random.tapped_at_random(60)):
            told = [retold(play, move) for move in range(1, len(play.steps) + 1)]
            assert any(told)
