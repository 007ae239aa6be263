import pytest

from games.engines.contract import TABLE
from games.engines.saboteur import ENGINE, cards
from tests.games.engines.saboteur.moves import (
    DISCARD,
    TUNNEL,
    after,
    breaks,
    look,
    offered,
    path,
    put,
    repair,
    rockfall,
    roles,
    turn_up,
    verdict,
)


@pytest.mark.parametrize(
    ("players", "miners", "saboteurs", "hand"),
    [
        (3, 3, 1, 6),
        (4, 4, 1, 6),
        (5, 4, 2, 6),
        (6, 5, 2, 5),
        (7, 5, 3, 5),
        (8, 6, 3, 4),
        (9, 7, 3, 4),
        (10, 7, 4, 4),
    ],
)
def test_the_deal_depends_on_the_number_of_players(players, miners, saboteurs, hand):
    said = {message.code: message.params for message in ENGINE.set_up(after(players=players))}
    assert said["set-up.roles"] == {"miners": miners, "count": saboteurs}
    assert said["set-up.hands"] == {"cards": hand}


def test_there_are_31_through_cards_and_9_dead_ends():
    every_card = {
        (cards.WAYS_UP[shape.sides], shape.dead_end): shape for shape in cards.SHAPES
    }.values()
    assert sum(cards.copies(card) for card in every_card if not card.dead_end) == 31
    assert sum(cards.copies(card) for card in every_card if card.dead_end) == 9


def test_turns_go_clockwise():
    assert verdict(DISCARD, DISCARD | {"seat": 1}) == []
    assert verdict(DISCARD, DISCARD | {"seat": 4}) == ["out-of-turn"]


def test_every_edge_must_match():
    corner = path(1, 0, "NEW"), path(0, -1, "NS")
    assert verdict(*corner, path(1, -1, "NS")) == []
    assert verdict(*corner, path(1, -1, "SW")) == ["edges-differ"]


def test_a_card_must_join_a_path_and_not_only_touch_one():
    assert verdict(path(1, 0, "EW"), path(1, 1, "EW")) == ["joins-nothing"]
    assert verdict(path(4, 4, "EW")) == ["joins-nothing"]


def test_a_half_turn_is_the_same_card_and_a_quarter_turn_is_not():
    first = path(1, 0, "NEW", dead_end=True)
    assert verdict(first, path(-1, 0, "ESW", dead_end=True)) == ["no-such-path"]
    assert verdict(first, path(-1, 0, "NES", dead_end=True)) == []


def test_a_card_lost_to_a_rockfall_does_not_come_back():
    assert verdict(*TUNNEL[:3], rockfall(3, 0), path(3, 0, "EW")) == ["no-such-path"]


def test_a_card_with_one_opening_is_a_dead_end():
    assert verdict(path(1, 0, "W"), path(-1, 0, "E", dead_end=True)) == ["no-such-path"]


def test_only_the_published_rule_asks_for_a_route_to_the_start():
    beyond = path(1, 0, "EW", dead_end=True), path(2, 0, "EW")
    assert verdict(*beyond) == []
    assert verdict(*beyond, route_to_start=True) == ["no-route"]


def test_the_table_has_no_border():
    assert verdict(*(path(0, -y, "NS") for y in range(1, 5))) == []
    assert verdict(path(-1, 0, "EW")) == []


def test_a_card_on_another_replaces_it_with_a_warning():
    moves = path(1, 0, "EW"), path(1, 0, "NW")
    assert verdict(*moves) == ["place-taken"]
    assert after(*moves).round.maze.paths == (((1, 0), ("NW", False)),)


def test_a_broken_tool_stops_digging_and_nothing_else():
    assert verdict(breaks(1, "lamp"), path(1, 0, "EW")) == ["broken-tool"]
    kinds = {sets["type"] for sets in offered(after(breaks(1, "lamp")))}
    assert kinds == {"break", "repair", "map", "discard"}


def test_nobody_has_the_same_tool_broken_twice():
    assert verdict(breaks(3, "cart"), breaks(3, "cart")) == ["already-broken"]
    assert verdict(breaks(3, "cart"), breaks(3, "pick")) == []


def test_a_repair_mends_one_matching_tool_of_anyone():
    broken = breaks(2, "cart"), breaks(2, "pick")
    assert verdict(*broken, repair(2, "cart")) == []
    assert after(*broken, repair(2, "cart")).round.broken[2] == {"pick"}
    assert verdict(*broken, repair(2, "lamp")) == ["not-broken"]


def test_the_deck_has_three_of_each_break_six_maps_and_three_rockfalls():
    lamps = [breaks(seat, "lamp") for seat in range(4)]
    rocks = [rockfall(x, 0) for x in range(1, 5)]
    for cards_played, code in (
        (lamps, "no-such-break"),
        ([look("north")] * 7, "no-such-map"),
        ([*TUNNEL[:4], *rocks], "no-such-rockfall"),
    ):
        assert verdict(*cards_played[:-1]) == []
        assert verdict(*cards_played) == [code]


def test_a_rockfall_removes_a_path_card_but_never_the_start_or_a_goal():
    assert after(path(1, 0, "EW"), rockfall(1, 0)).round.maze.paths == ()
    assert verdict(rockfall(1, 0)) == ["nothing-to-remove"]
    assert verdict(rockfall(0, 0)) == "impossible: start-and-goals-stay"
    assert verdict(rockfall(8, 2)) == "impossible: start-and-goals-stay"


def test_a_map_is_for_a_goal_that_is_face_down():
    assert verdict(*TUNNEL, turn_up("middle", "NW"), look("middle")) == ["map-of-open-goal"]


def test_a_face_down_goal_constrains_nothing():
    assert verdict(*TUNNEL[:6], path(7, 0, "NW")) == []


def test_a_goal_that_is_reached_is_turned_up_before_the_next_turn():
    assert verdict(*TUNNEL, turn_up("middle", "gold")) == []
    assert verdict(*TUNNEL, DISCARD) == ["turn-up-first"]
    assert verdict(*TUNNEL[:6], turn_up("middle", "gold")) == ["goal-not-reached"]


def test_a_goal_that_the_table_left_face_down_is_not_asked_for_again():
    assert verdict(*TUNNEL, DISCARD, path(-1, 0, "NE"), DISCARD) == []


def test_a_route_through_a_dead_end_reaches_nothing():
    blocked = path(1, 0, "EW", dead_end=True), *TUNNEL[1:]
    assert after(*blocked).round.to_turn_up == ()
    assert after(*blocked, rockfall(1, 0), path(1, 0, "EW")).round.to_turn_up == ("middle",)


def test_one_card_can_reach_two_goals():
    between = *TUNNEL[:6], path(7, 0, "NW"), path(7, -1, "ES"), path(8, -1, "NSW")
    assert after(*between).round.to_turn_up == ("north", "middle")
    assert after(*between, turn_up("north", "SW")).round.to_turn_up == ("middle",)


def test_a_stone_is_turned_to_meet_the_path():
    assert [sets["shows"] for sets in offered(after(*TUNNEL))] == ["gold", "SW", "NW"]
    assert verdict(*TUNNEL, turn_up("middle", "NE")) == ["stone-turned-away"]


def test_a_stone_may_mismatch_its_other_neighbours():
    assert verdict(put(8, -1, "EW"), *TUNNEL, turn_up("middle", "NW")) == []


def test_the_goals_are_one_gold_and_two_different_stones():
    onward = *TUNNEL, turn_up("middle", "NW"), path(8, -1, "NS")
    assert verdict(*onward, turn_up("north", "ES")) == ["same-stone"]
    third = turn_up("north", "SW"), turn_up("south", "NE")
    assert verdict(*onward, *third) == "impossible: one-gold-two-stones"
    assert verdict(*onward, turn_up("middle", "gold")) == "impossible: already-turned-up"


def test_the_gold_ends_the_round():
    assert verdict(*TUNNEL, turn_up("middle", "gold"), DISCARD) == ["round-over"]


@pytest.mark.parametrize("players", [3, 7, 10])
def test_the_saboteurs_win_when_all_67_cards_are_played(players):
    assert after(*[DISCARD] * 66, players=players).round.winners is None
    assert after(*[DISCARD] * 67, players=players).round.winners == "saboteurs"


def test_the_very_last_card_can_still_reach_the_gold():
    last = *[DISCARD] * 60, *TUNNEL
    assert after(*last, turn_up("middle", "gold")).round.winners == "miners"
    assert after(*last, turn_up("middle", "NW")).round.winners == "saboteurs"


def test_an_empty_hand_passes():
    # Five players leave a deck of 37. Seat 1 then plays out its six cards.
    spent = [DISCARD] * 37 + [DISCARD | {"seat": 1}] * 6
    assert ENGINE.turn(after(*spent, DISCARD | {"seat": 0})) == 2
    assert verdict(*spent, DISCARD | {"seat": 1}) == ["empty-hand"]


def test_roles_are_shown_only_at_the_end_of_a_round():
    assert verdict(DISCARD, roles(1)) == ["round-not-over"]


def test_after_missed_moves_the_table_says_when_the_cards_run_out():
    resumed = after(DISCARD, {"type": "resume", "seat": 3})
    assert ENGINE.view(resumed, TABLE).turns_left is None
    assert {"type": "end-round", "seat": 2, "winners": "saboteurs"} in offered(resumed)


def test_putting_the_maze_or_a_tool_right_takes_no_turn():
    tool = {"type": "adjust-tool", "seat": 2, "tool": "cart", "broken": True}
    view = ENGINE.view(state := after(put(1, 0, "EW"), tool), TABLE)
    assert (ENGINE.turn(state), view.turns_left, view.distance) == (0, 67, 6)
    assert view.seats[2].broken == ("cart",)
    assert after(put(1, 0, "EW"), put(1, 0, None)).round.maze.paths == ()
