"""One event of a play, in words, as things stood when it was recorded."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import UNSET

from games.display.stock_text import in_own_words
from games.engines.contract import Viewer
from games.engines.messages import say
from ledger.events import schema as ev
from ledger.events.record import Snapshot
from ledger.events.scores import signed
from ledger.plays.summary import team_letter
from ledger.plays.visible import VisiblePlay, comment_then
from ledger.store.directory import Directory
from ledger.store.history import History, StoredEvent
from ledger.store.retracing import Moment, MoveThen

DETAIL_NAMES = {
    "game": gettext_lazy("Game"),
    "night": gettext_lazy("Night"),
    "day": gettext_lazy("Day"),
    "time": gettext_lazy("Time"),
    "minutes": gettext_lazy("Minutes"),
    "rounds": gettext_lazy("Rounds"),
    "expansions": gettext_lazy("Expansions"),
    "variants": gettext_lazy("Variant"),
    "sides": gettext_lazy("Sides"),
    "run_by": gettext_lazy("Run by"),
    "campaign": gettext_lazy("Campaign"),
    "tags": gettext_lazy("Tags"),
    "notes": gettext_lazy("Notes"),
    "excluded": gettext_lazy("Left out of statistics"),
    "no_win_stats": gettext_lazy("No win statistics"),
}
ENDINGS = {
    "drawn": gettext_lazy("a draw"),
    "unfinished": gettext_lazy("unfinished"),
    "unrecorded": gettext_lazy("no winner recorded"),
}


def with_targets(whole: History, events: Iterable[StoredEvent]) -> set[UUID]:
    """An undo is told in the words of what it took back."""
    ids = set()
    for id, body in ((event.id, event.body) for event in events):
        ids.add(id)
        while isinstance(body, ev.Undone) and body.target not in ids:
            ids.add(body.target)
            body = whole.body_of(body.target)
    return ids


def describe_event(
    moment: Moment,
    earlier: dict[UUID, str],
    directory: Directory,
    viewer: Viewer,
    whole: VisiblePlay | None,
) -> str:
    event, after = moment.event, moment.after
    was, now = moment.before.record.snapshot, after.record.snapshot
    match event.body:
        case ev.PlayStarted():
            text = _("Logged %(game)s. Seats: %(seats)s.")
            game = directory.games[now.details.game]
            logged = text % {"game": game, "seats": _seats(now, directory, whole)}
            runners = _runners(now.details, directory)
            return f"{logged} {DETAIL_NAMES['run_by']}: {runners}." if runners else logged
        case ev.DetailsChanged():
            changes = " ".join(_changed_details(was.details, now.details, directory))
            return changes or _("Changed the order within the day.")
        case ev.SeatsChanged():
            text = _("Changed the seats from %(old)s to %(new)s.")
            return text % {
                "old": _seats(was, directory, whole),
                "new": _seats(now, directory, whole),
            }
        case ev.RefereeNamed():
            return _("Took up a score sheet.")
        case ev.OptionsChanged(options):
            old = was.referee.options if was.referee else {}
            names = [name for name in options if options[name] != old.get(name)]
            if after.engine:
                names = [directory.wording(after).text(say(f"option.{name}")) for name in names]
            return _("Changed the options: %(options)s.") % {"options": "; ".join(names)}
        case ev.MoveMade():
            return _("Move %(number)d: %(move)s") % move_in_words(moment.now, directory, viewer)
        case ev.MoveInserted():
            text = _("Inserted move %(number)d: %(move)s")
            return text % move_in_words(moment.now, directory, viewer)
        case ev.MoveAmended():
            text = _("Changed move %(number)d. It was: %(old)s Now: %(move)s")
            old_move = move_in_words(moment.was, directory, viewer)["move"]
            return text % {**move_in_words(moment.now, directory, viewer), "old": old_move}
        case ev.Undone(target):
            return _("Took back: %(what)s") % {"what": earlier[target]}
        case ev.ClockSet(running):
            return _("Started the clock.") if running else _("Paused the clock.")
        case ev.CounterSet(counter, change):
            name = directory.counter_names[counter]
            return _("%(counter)s in this play: %(change)s.") % {
                "counter": name,
                "change": signed(Decimal(change)),
            }
        case ev.RuleWaived():
            return _("Agreed to play one rule the group’s own way.")
        case ev.WarningsAccepted():
            return _("Recorded in spite of a warning.")
        case ev.ResultAgreed(result):
            by_engine = result.source == "engine"
            text = _("By the rules: %(result)s.") if by_engine else _("Result: %(result)s.")
            return text % {"result": describe_result(now, result, directory)}
        case ev.Reopened():
            return _("The play was reopened.")
        case ev.Revealed() if not (after.engine and after.engine.has_secrets):
            return _("From here on, no move is secret.")
        case ev.Revealed():
            return _("The secrets were revealed.")
        case ev.Voided():
            return _("Voided the play.")
    return _("Restored the play.")


def describe_result(now: Snapshot, result: ev.Result, directory: Directory) -> str:
    occupants = directory.occupants(now.seats)
    parts = [str(ENDINGS[result.ending])] if result.ending in ENDINGS else []
    for seat in sorted(result.seats, key=lambda each: (not each.won, each.place or 0)):
        name = occupants[seat.seat].name if seat.seat in occupants else "?"
        text = f"{name} {seat.score or directory.note(seat.score_note)}".strip()
        parts.append(_("%(seat)s (won)") % {"seat": text} if seat.won else text)
    return ", ".join(parts)


def move_in_words(move: MoveThen | None, directory: Directory, viewer: Viewer) -> dict[str, Any]:
    assert move
    comment = move.outline.engine and comment_then(move, directory.wording(move.outline), viewer)
    text = comment.text if comment else _("(cannot be replayed)")
    return {"number": move.index + 1, "move": text}


def _seats(now: Snapshot, directory: Directory, whole: VisiblePlay | None) -> str:
    named = whole.team_names(now.seats) if whole and any(s.team for s in now.seats) else {}
    named = {n: in_own_words(side) for n, side in directory.team_sides(now).items()} | named

    def team(number: int) -> str:
        return named.get(number) or _("team %(letter)s") % {"letter": team_letter(number)}

    def one(seat: ev.Seat) -> str:
        names = list(map(in_own_words, directory.labels(seat.roles)))
        names += [team(seat.team)] if seat.team else []
        extras = list(map(_as_one, dict.fromkeys(names)))
        extras += [_("starts")] * seat.starts + [_("first play")] * seat.first_play
        return directory.occupant(seat).name + (f" ({', '.join(extras)})" if extras else "")

    return ", ".join(map(one, now.seats)) or _("nobody")


def _as_one(name: str) -> str:
    """In a list, a name with a comma would be read as two."""
    return f"“{name}”" if "," in name else name


def _runners(details: ev.Details, directory: Directory) -> str:
    return ", ".join(player.name for player in directory.runners(details))


def _changed_details(was: ev.Details, now: ev.Details, directory: Directory) -> Iterator[str]:
    def shown(name: str, details: ev.Details) -> str:
        value = getattr(details, name)
        if isinstance(value, bool):
            return _("yes") if value else _("no")
        if value in (None, (), UNSET):
            return _("none")
        match name:
            case "game":
                return directory.games[value].name
            case "expansions":
                return ", ".join(directory.games[id].name for id in value)
            case "variants" | "tags":
                return ", ".join(directory.labels(value))
            case "sides":
                names = enumerate(directory.side_names(details), start=1)
                return ", ".join(_as_one(in_own_words(side)) or team_letter(n) for n, side in names)
            case "run_by":
                return _runners(details, directory) or _("nobody")
            case "campaign":
                return directory.campaigns[value].name
            case "notes":
                return f"“{directory.note(value)}”"
            case "night":
                night = directory.group.night_set.filter(uuid=value).first()
                return ", ".join(map(str, filter(None, [night, night and night.place]))) or "?"
        return str(value)

    for name, title in DETAIL_NAMES.items():
        if getattr(was, name) != getattr(now, name):
            yield f"{title}: {shown(name, was)} → {shown(name, now)}."
