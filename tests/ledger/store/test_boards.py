"""Where each seat marks its own board, a phone need not have seen the other boards."""

import json
import re

import pytest

from ledger.errors import AgainstTheRules, Conflict
from ledger.plays.corrections import Change, record
from tests.ledger.nights.test_guests import guest_named, night, token  # noqa: F401 (fixtures)

ADD_UP, NO_DICE = {"type": "add-up"}, {"type": "no-dice"}


def red(seat, number):
    return {"type": "cross", "seat": seat, "row": "red", "number": number}


def move(made):
    return Change("move", made)


class Late:
    """A phone that last saw the play as it is now."""

    def __init__(self, scribe, moves=None):
        self.scribe = scribe
        self.play = scribe.begin("qwixx", 3, moves or [red(0, 2), red(0, 4), red(1, 3)])
        self.version = self.play.version
        self.ids = [each.id for each in scribe.visible(self.play).moves()]

    def change(self, action, index=None, made=None):
        return Change(action, made, None if index is None else self.ids[index])

    def misses(self, *changes, anyway=False):
        for change in changes:
            self.scribe.record(self.play, change, anyway=anyway)

    def sends(self, *changes, anyway=False):
        record(self.play, changes, self.scribe.actor, self.version, anyway)

    def is_refused(self, *changes):
        with pytest.raises(Conflict) as caught:
            self.sends(*changes)
        return "duplicate" if caught.value.duplicate else "conflict"

    def numbers(self, seat):
        moves = (each.move for each in self.scribe.visible(self.play).moves())
        return [each["number"] for each in moves if each.get("seat") == seat]


@pytest.mark.parametrize(
    ("ours", "numbers"),
    [
        (("move", None, red(0, 7)), [2, 4, 7]),
        (("undo", 1), [2]),
        (("amend", 1, red(0, 5)), [2, 5]),
        (("insert", 1, red(0, 3)), [2, 3, 4]),
    ],
)
def test_a_change_is_taken_whatever_happened_on_other_boards(scribe, ours, numbers):
    phone = Late(scribe)
    phone.misses(move(red(2, 6)), phone.change("amend", 2, red(1, 5)), phone.change("undo", 2))
    phone.misses(move(red(2, 5)), anyway=True)
    phone.sends(phone.change(*ours))
    assert phone.numbers(0) == numbers


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        (("move", None, red(0, 6)), ("move", None, red(0, 7))),
        (("move", None, red(0, 6)), ("undo", 1)),
        (("amend", 1, red(2, 4)), ("move", None, red(0, 7))),
        (("amend", 2, red(0, 6)), ("move", None, red(0, 7))),
        (("move", None, {"type": "resume", "seat": 1}), ("move", None, red(0, 7))),
        (("move", None, red(1, 6)), ("move", None, NO_DICE)),
        (("void",), ("move", None, red(0, 7))),
    ],
)
def test_the_same_board_and_the_whole_table_are_in_the_way(scribe, theirs, ours):
    phone = Late(scribe)
    phone.misses(phone.change(*theirs))
    assert phone.is_refused(phone.change(*ours)) == "conflict"


@pytest.mark.parametrize("same", [("move", None, {"type": "misthrow", "seat": 0}), ("undo", 1)])
def test_the_same_change_from_two_phones_counts_once_among_other_boards_moves(scribe, same):
    phone = Late(scribe)
    phone.misses(move(red(1, 6)), phone.change(*same), move(red(2, 6)))
    assert phone.is_refused(phone.change(*same)) == "duplicate"


def test_the_end_is_in_the_way_of_an_undo_that_has_not_seen_it(scribe):
    misthrows = [{"type": "misthrow", "seat": 1}] * 4
    phone = Late(scribe, [red(0, 2), *misthrows])
    phone.misses(move(ADD_UP))
    assert phone.is_refused(phone.change("undo", 0)) == "conflict"


def test_a_warning_that_another_board_has_brought_since_is_shown_first(scribe):
    phone = Late(scribe, [red(0, 9), *(red(1, number) for number in range(2, 7))])
    with pytest.raises(AgainstTheRules) as shown:
        phone.sends(move(red(0, 8)))
    later = [{**red(1, number), "row": "yellow"} for number in range(2, 9)]
    phone.misses(*map(move, [red(1, 12), *later]))  # which closes the row
    with pytest.raises(AgainstTheRules) as again:
        phone.sends(move(red(0, 8)), anyway=True)
    assert {each.code for each in again.value.warnings} - {shown.value.warnings[0].code}

    phone.version = again.value.version
    phone.misses(move({**red(2, 12), "row": "blue"}))
    phone.sends(move(red(0, 8)), anyway=True)
    assert phone.numbers(0) == [9, 8]


def test_guests_mark_at_once_through_the_api_and_undo_only_their_own(scribe, guest_named):  # noqa: F811
    ann, bo = guest_named("Gil"), guest_named("Hal")
    play = scribe.begin("qwixx", 2)

    def send(phone, version, **change):
        body = {"expected_version": version, "changes": [change]}
        return phone.post(f"{scribe.api}plays/{play.uuid}/events/", body)

    first = send(ann, play.version, action="move", move=red(0, 5)).data
    second = send(bo, play.version, action="move", move=red(1, 5)).data
    undo = {"action": "undo", "target": first["events"][0]}
    assert send(bo, second["version"], **undo).status_code == 403
    assert send(ann, first["version"], **undo).status_code == 201
    assert [each.move for each in scribe.visible(play).moves()] == [red(1, 5)]


def test_a_page_begins_with_the_own_board_which_is_no_part_of_the_shared_drawing(
    scribe, owner, pages
):
    play = scribe.begin("qwixx", 5)
    owner.memberships.update(player=scribe.player("Bo"))
    assert 'data-own-board="1"' in pages.get(play.get_absolute_url()).text
    drawing = pages.get(play.get_absolute_url(), {"version": 0}, headers={"HX-Request": "true"})
    assert "data-own-board" not in drawing.text
    runs = [json.loads(run) for run in re.findall("data-packed>(.*?)</span>", drawing.text)]
    assert sum(len(run) - 1 for run in runs) == 5 * (4 * 10 + 1)
    assert runs[0][1] == ["Ann: red 2", "cross", 0, "red", 2]
