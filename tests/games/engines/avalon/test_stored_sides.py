"""The reveal reaches the stored play, where statistics count it with plain results."""

from ledger.plays.corrections import Change, last_step
from ledger.store.history import history_of
from tests.games.engines.playing import play_file


def roles(scribe, play):
    return [seat.roles for seat in scribe.summary(play).seats]


def test_the_seats_get_only_the_roles_that_were_named_until_the_reveal_is_undone(scribe):
    play = scribe.begin("avalon", 5, play_file("avalon", "typical").moves)
    assert roles(scribe, play) == [[], [], ["Merlin"], [], []]
    assert [seat.team for seat in scribe.summary(play).seats] == [1, 2, 1, 1, 2]
    assert scribe.visible(play).team_names() == {1: "Good", 2: "Evil"}

    scribe.record(play, Change("undo", target=last_step(history_of(play))))
    assert roles(scribe, play) == [[]] * 5

    scribe.move(
        play, {"type": "reveal", "roles": ["merlin", "minion", "servant", "good", "oberon"]}
    )
    named = [["Merlin"], ["Minion of Mordred"], ["Loyal Servant of Arthur"], [], ["Oberon"]]
    assert roles(scribe, play) == named
    assert [seat.won for seat in scribe.summary(play).seats] == [False, True, False, False, True]
