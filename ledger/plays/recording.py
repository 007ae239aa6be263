"""Log a play from an entry, and correct it from another."""

from typing import cast
from uuid import UUID, uuid4, uuid5

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.display.option_fields import checked_options
from games.engines.errors import Refusal
from games.engines.registry import SHEET
from ledger.errors import Conflict
from ledger.events import schema as ev
from ledger.events.record import Snapshot
from ledger.events.results import decide, same_result
from ledger.models import Actor, Group, GroupGame, Play
from ledger.plays.choosing_sheet import first_referee, next_referee, wants_a_sheet
from ledger.plays.details import details_of, game_of
from ledger.plays.entry import PlayEntry, SeatEntry, entry_of
from ledger.plays.refereed import check_scoring
from ledger.plays.score_checks import UnreadableScore, doubt_about
from ledger.plays.seating import bare_mark, carry_over, leaves_result_alone, mark_of, seat_of
from ledger.plays.sides import seated_alike, take_sides, usual_names
from ledger.plays.unseating import fit_to_referee
from ledger.plays.usual_scoring import learn_way, remember_scoring, usual_way
from ledger.store.append import Draft, Receipt, append
from ledger.store.directory import Directory
from ledger.store.history import history_of
from ledger.store.lock import locked


def log_play(group: Group, entry: PlayEntry, actor: Actor) -> Receipt:
    """Store a new play. With the same `id`, the same entry can be sent again and again."""
    id = entry.get("id") or uuid4()
    with locked(group):
        # A retry must come to the same events, though the clock and the group have moved on.
        first = _first_attempt(group, id)
        game = game_of(group, entry)
        usual = usual_way(game)
        remember_scoring(game, entry, id)
        seats = take_sides(game, entry.get("sides", []), entry.get("seats", []))
        seats = carry_over(group, seats, [], 0)
        seated = tuple(seat_of(group, seat) for seat in seats)
        referee = _referee(game, entry) if entry.get("log_moves") else None
        if on_sheet := wants_a_sheet(entry):
            referee = first.referee if first else first_referee(game, entry, seated)
        if "sides" not in entry and not entry.get("log_moves"):  # an engine names its own
            sides = (
                Directory(group).side_names(first.details) if first else usual_names(game, seats)
            )
            entry = entry | PlayEntry(sides=sides)
        started = ev.PlayStarted(
            details_of(group, id, game, entry, first.details if first else None),
            seated,
            referee,
            first.waived if first else _house_rules(group, referee),
        )
        bodies: list[ev.Body] = [started]
        defaults = usual | PlayEntry(finished=not (referee or on_sheet))
        if result := _result(group, id, defaults | entry, seats, entry):
            bodies.append(ev.ResultAgreed(result))
        now = Snapshot(started.details, seated, referee, result)
        check_scoring(game.way, entry, now)
        drafts = [Draft(body, uuid5(id, body.kind)) for body in bodies]
        receipt = append(group, id, drafts, actor, expected_version=0)
        learn_way(game, now)
        return receipt


def revise_play(
    play: Play,
    changes: PlayEntry,
    actor: Actor,
    expected_version: int | None = None,
    record_anyway: bool = False,
) -> None:
    """Append whatever events make the play match the changes; none, if it does already."""
    group = play.group
    with locked(group):
        play.refresh_from_db(fields=["version", "head"])
        history = history_of(play)
        record, was = history.record, history.record.snapshot
        current = entry_of(was, editable_result(was, record.last_result), Directory(group))
        entry = current | changes
        if changes.get("game_name") and not changes.get("game"):
            entry["game"] = None
        game = game_of(group, entry)
        if "seats" in changes:
            entry["seats"] = take_sides(game, changes.get("sides", []), changes["seats"])
            changes = changes | PlayEntry(seats=entry["seats"])
        if _outdates_marks(current, changes):
            current["seats"] = [{**seat, "won": None} for seat in current["seats"]]
        if _names_a_winner(changes):
            entry["ending"] = changes.get("ending")
        seats = carry_over(
            group, entry["seats"], current["seats"], record.next_seat, bool(was.referee)
        )
        if _ends_a_broken_tie(current, changes, seats):
            seats = [{**seat, "won": None} for seat in seats]
        remember_scoring(game, changes, play.uuid)
        if "sides" not in changes and _needs_new_sides(play, game, current, seats):
            entry["sides"] = usual_names(game, seats)
        elif "sides" not in changes and not was.details.sides:
            entry["sides"] = []  # the roles go on naming them
        details = details_of(group, play.uuid, game, entry, was.details)
        if entry["expansions"] == current["expansions"]:  # two games may share a name
            details = replace(details, expansions=was.details.expansions)
        if _same_runners(entry, current):  # one of them may have been merged or erased
            details = replace(details, run_by=was.details.run_by)
        if changes.get("sides") == current["sides"] and seated_alike(seats, current["seats"]):
            details = replace(details, sides=was.details.sides)
        referee, seated = was.referee, tuple(seat_of(group, seat) for seat in seats)
        if "sheet" in changes or play.engine == SHEET:
            referee = next_referee(game, record, changes, seated)
        elif "options" in changes and referee:
            options = referee.options | changes["options"]
            options = checked_options(history.engine, options) if history.engine else options
            referee = ev.Referee(referee.engine, options)
        result = was.result
        if not (result and leaves_result_alone(changes, seats, result)):
            result = _result(group, play.uuid, entry, seats, changes)
        wanted = Snapshot(details, seated, referee, result, was.voided)
        check_scoring(game.way, changes, wanted)
        wanted, entries = fit_to_referee(history, wanted, Directory(group))
        if bodies := events_between(was, wanted) + entries:
            append(
                group,
                play.uuid,
                [Draft(body) for body in bodies],
                actor,
                expected_version=expected_version,
                record_anyway=record_anyway,
            )
            if result and (result != was.result or seated != was.seats):
                learn_way(game, wanted)
    play.refresh_from_db()


def _same_runners(one: PlayEntry, other: PlayEntry) -> bool:
    return [each.get("player") for each in one["run_by"]] == [
        each.get("player") for each in other["run_by"]
    ]


def _needs_new_sides(
    play: Play, game: GroupGame, current: PlayEntry, seats: list[SeatEntry]
) -> bool:
    """Whether it gets its first teams, or becomes another game while it has the old one's sides."""
    if play.engine not in ("", SHEET):
        return False
    if game.pk != play.game_id and current["sides"] == play.game.game.sides:
        return True
    had_teams = any(seat["team"] for seat in current["seats"])
    return not (had_teams or current["sides"]) and any(seat.get("team") for seat in seats)


def _names_a_winner(entry: PlayEntry) -> bool:
    return any(seat.get("won") for seat in entry.get("seats", []))


def _outdates_marks(current: PlayEntry, changes: PlayEntry) -> bool:
    """Whether the wins and losses that were ticked before no longer say anything."""

    def is_against_the_game(entry: PlayEntry) -> bool:
        return entry["cooperative"] or len(entry["seats"]) == 1

    entry = current | changes
    if is_against_the_game(entry) != is_against_the_game(current):
        return True
    ticked = any(seat.get("won") is not None for seat in changes.get("seats", []))
    return ticked and not entry["cooperative"]


def _ends_a_broken_tie(current: PlayEntry, changes: PlayEntry, seats: list[SeatEntry]) -> bool:
    """Whether the winner was named among the tied, and the corrected scores have no such tie."""

    def breaks_a_tie(table: list[SeatEntry], entry: PlayEntry) -> bool:
        marks = [bare_mark({**seat, "won": None, "place": None}) for seat in table]
        tied = {seat.seat for seat in decide(marks, entry["scoring"]).seats if seat.won}
        named = {seat["number"] for seat in table if seat.get("won")}
        return bool(named) and named < tied and not entry["cooperative"]

    if any("won" in seat for seat in changes.get("seats", [])):
        return False
    return breaks_a_tie(current["seats"], current) and not breaks_a_tie(seats, current | changes)


def editable_result(now: Snapshot, last: ev.Result | None) -> ev.Result | None:
    """The result that a correction starts from: after reopening, the table's last one."""
    return now.result or (last if last and last.source == "table" else None)


def events_between(was: Snapshot, wanted: Snapshot) -> list[ev.Body]:
    bodies: list[ev.Body] = []
    if was.voided and not wanted.voided:
        bodies.append(ev.Restored())
    if wanted.details != was.details:
        bodies.append(ev.DetailsChanged(wanted.details))
    if wanted.seats != was.seats:
        bodies.append(ev.SeatsChanged(wanted.seats))
    if wanted.referee and wanted.referee != was.referee:
        options = ev.OptionsChanged(wanted.referee.options)
        bodies.append(options if was.referee else ev.RefereeNamed(wanted.referee))
    if not same_result(wanted.result, was.result):
        bodies.append(ev.ResultAgreed(wanted.result) if wanted.result else ev.Reopened())
    if wanted.voided and not was.voided:
        bodies.append(ev.Voided())
    return bodies


def _first_attempt(group: Group, id: UUID) -> ev.PlayStarted | None:
    if not (play := group.play_set.filter(uuid=id).first()):
        return None
    first = history_of(play).events[0]
    if first.id != uuid5(id, ev.PlayStarted.kind):
        raise Conflict(_("That id was already used for something else."))
    return cast(ev.PlayStarted, first.body)


def _referee(game: GroupGame, entry: PlayEntry) -> ev.Referee:
    if not (engine := game.game.engine):
        raise Refusal(_("%(game)s cannot be logged move by move.") % {"game": game})
    options = game.game.engine_options | entry.get("options", {})
    return ev.Referee(engine.slug, checked_options(engine, options))


def _house_rules(group: Group, referee: ev.Referee | None) -> tuple[str, ...]:
    if not referee:
        return ()
    return tuple(group.houserule_set.filter(engine=referee.engine).values_list("code", flat=True))


def _check_typed_scores(group: Group, seats: list[SeatEntry], sent: PlayEntry) -> None:
    """A score that was stored before, and is not sent again, has been asked about already."""
    players = Directory(group).players
    for seat, typed in zip(seats, sent.get("seats", []), strict=False):
        if doubt := doubt_about(typed.get("score") or ""):
            occupant = seat.get("player")
            player = players.get(occupant) if occupant else None
            name = player.name if player else seat.get("name") or _("Guest")
            raise UnreadableScore(f"{name}: {doubt}")


def _result(
    group: Group, play: UUID, entry: PlayEntry, seats: list[SeatEntry], sent: PlayEntry
) -> ev.Result | None:
    if entry["finished"]:
        if sent.get("ending") in ("drawn", "unfinished") and _names_a_winner(sent):
            raise Refusal(_("A play that is drawn or unfinished has no winner."))
        if sent.get("check_scores"):
            _check_typed_scores(group, seats, sent)
        marks = [mark_of(group, play, seat) for seat in seats]
        return decide(marks, entry["scoring"], entry["cooperative"], entry.get("ending"))
    if sent.get("ending") or any(
        seat.get("score") or seat.get("place") or seat.get("won") is not None
        for seat in sent.get("seats", [])
    ):
        raise Refusal(_("A play that is still going has no result yet; mark it as finished."))
    return None
