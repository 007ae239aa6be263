"""All that a viewer gets of a play's moves leaves through this module.

Everything is built up from what the engine allows the viewer to see; nothing is a copy of the
play with the secrets taken out.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any, Literal
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec.structs import asdict

from games.display.wording import Worded, Wording
from games.engines.contract import TABLE, Scoring, SoFar, Viewer, plain
from games.engines.errors import Refusal
from games.engines.messages import say
from games.engines.play_file import FORMAT, AgreedResult, PlayFile
from games.engines.prompts import Choice, Question
from ledger.errors import EngineMissing, Notice
from ledger.events import schema as ev
from ledger.events.results import same_result
from ledger.store.directory import Directory
from ledger.store.history import History, StoredEvent
from ledger.store.judging import engine_result, notice
from ledger.store.retracing import MoveThen
from ledger.store.secrecy import audience_of, is_hidden, is_public_move
from ledger.store.sheet_labels import spelled_out

PromptKind = Literal["legal", "other"]


@dataclass(frozen=True)
class VisibleMove:
    number: int
    id: UUID
    move: Mapping[str, Any] | None
    """None for a secret."""
    comment: Worded | None
    """None for a move that could not be replayed."""
    warnings: list[Worded]
    corrected: bool
    secret_of: int | None
    """The seat whose secret it is, or was."""


@dataclass(frozen=True)
class Table:
    """The table after a number of moves."""

    after: int
    view: Any
    standings: tuple[int, ...] | None
    """None while the play has secrets, which they may depend on."""
    turn: int | None
    """None once the rules have ended the game."""


@dataclass(frozen=True)
class ResultSoFar:
    """What a table that skips to the result is offered: a `SoFar`, and how it is scored."""

    scoring: Scoring
    cooperative: bool
    scores: tuple[int | Decimal | None, ...] | None
    teams: tuple[int | None, ...] | None
    tie_breaks: tuple[tuple[int | Decimal, ...], ...] | None = None
    places: tuple[int | None, ...] | None = None
    winners: tuple[int, ...] = ()
    drawn: bool = False


class VisiblePlay:
    def __init__(self, history: History, directory: Directory, viewer: Viewer = TABLE) -> None:
        if history.missing_engine:
            raise EngineMissing(history.missing_engine)
        if history.engine is None:
            raise Refusal(_("This play is not logged move by move."))
        self.engine, self.words = history.engine, directory.wording(history)
        self._history, self._replay = history, history.replay
        self.is_sealed = history.is_sealed
        everyone = frozenset(history.record.snapshot.turn_order)
        self._viewer = everyone if history.record.revealed else viewer
        self.replayed = len(self._replay.steps)
        self.move_count = len(history.record.moves)

    def table(self, after: int | None = None) -> Table:
        after = self._within(after)
        engine, state = self.engine, self._replay.state_after(after)
        turn = None if engine.outcome(state) else engine.turn(state)
        standings = None if self.is_sealed else engine.standings(state)
        return Table(after, engine.view(state, self._viewer), standings, turn)

    def prompt(self, kind: PromptKind = "legal", after: int | None = None) -> Question | None:
        """The legal moves, or whatever else may have happened, with the engine's repairs."""
        engine, state = self.engine, self._replay.state_after(self._within(after))
        if engine.outcome(state):
            return None
        if kind == "legal":
            return engine.prompt(state)
        breach = Choice(say("choice.breach"), then=(engine.loose_prompt(state),))
        return Question(say("ask.repair"), (breach, *engine.repairs(state)), columns=1)

    def private_prompt(self, seat: int, after: int | None = None) -> Question | None:
        """The secret moves that one of the viewer's seats may make."""
        state = self._replay.state_after(self._within(after))
        if seat not in self._viewer or self.engine.outcome(state):
            return None
        return self.engine.private_prompt(state, seat)

    def learned(self) -> Mapping[str, Any]:
        return {} if self.is_sealed else self.engine.learned(self._replay.state)

    def set_up(self) -> list[Worded]:
        return [self.words(step) for step in self.engine.set_up(self._replay.start)]

    def so_far(self) -> ResultSoFar:
        engine, state = self.engine, self._replay.state
        known = SoFar() if self.is_sealed else engine.so_far(state)
        return ResultSoFar(engine.scoring(state), engine.is_cooperative(state), **asdict(known))

    @property
    def is_midway(self) -> bool:
        return not self.is_sealed and self.engine.is_midway(self._replay.state)

    @property
    def sides(self) -> list[str]:
        """Their names as a result stores them, in a game that always has the same ones."""
        engine = self.engine
        terms = engine.team_names(self._replay.start) if engine.has_sides else {}
        return [engine.terms[terms[team]] for team in sorted(terms)]

    def team_names(self, seats: Iterable[ev.Seat | ev.SeatResult] | None = None) -> dict[int, str]:
        """What the game calls the teams of these seats, or else of the result, by number.

        A table may have made up teams of its own, so a team has its name only if the moves put
        all of its members on that side too.
        """
        state, result = self._replay.state, self._history.record.snapshot.result
        if self.is_sealed or not (terms := self.engine.team_names(state)):
            return {}
        known = self.engine.outcome(state) or self.engine.so_far(state)
        if not (sides := dict(enumerate(known.teams or ()))):
            return {}
        if seats is None:
            seats = result.seats if result else ()
        disputed = {
            each.team
            for each in seats
            if each.team != sides.get(each.number if isinstance(each, ev.Seat) else each.seat)
        }
        return {team: self.words.term(terms[team]) for team in terms if team not in disputed}

    def standings(self, fair: bool = False) -> list[tuple[int, ...]]:
        """Before the first move, and after each."""
        if self.is_sealed:
            raise Refusal(_("The story of this play is told once its secrets are revealed."))
        states = map(self._replay.state_after, range(self.replayed + 1))
        return list(map(self.engine.fair_standings if fair else self.engine.standings, states))

    def moves(self) -> list[VisibleMove]:
        return [self.move(index) for index in range(self.move_count)]

    def latest(self, count: int) -> list[VisibleMove]:
        """The last moves that the viewer may see, the newest first."""
        newest_first = map(self.move, reversed(range(self.move_count)))
        return list(islice((each for each in newest_first if each.move is not None), count))

    def move(self, index: int) -> VisibleMove:
        counted, raw = self._history.record.moves[index], self._replay.moves[index]
        number, id, corrected = index + 1, counted.id, counted.corrected
        audience = audience_of(self._history, counted.as_event)
        author = min(audience) if audience else None
        if not self._may_see(counted.as_event):
            return VisibleMove(number, id, None, self.words(say("secret")), [], corrected, author)
        if index >= self.replayed:
            return VisibleMove(number, id, raw, None, [], corrected, author)
        step, waived = self._replay.steps[index], self._history.record.waived
        warnings = [self.words(each) for each in step.warnings if each.code not in waived]
        comment = self.words(self.engine.comment(step))
        return VisibleMove(number, id, raw, comment, warnings, corrected, author)

    @property
    def failure(self) -> Notice | None:
        if not (failure := self._replay.failure):
            return None
        seen = self._may_see(self._history.record.moves[failure.index].as_event)
        reason = failure.reason if seen else say("secret")
        return notice(self._history, self.words, failure.index, reason)

    @property
    def engine_result(self) -> ev.Result | None:
        return engine_result(self._history)

    @property
    def flags(self) -> list[str]:
        """Why the play deserves a second look. The agreed result counts all the same."""
        record, found = self._history.record, self.engine_result
        agreed = record.snapshot.result
        by_engine = agreed is not None and agreed.source == "engine"
        unseen = set(self._history.broken_rules()) - record.accepted
        raised = {
            "does-not-replay": self._replay.failure,
            "engine-disagrees": agreed and (found or by_engine) and not same_result(agreed, found),
            "moves-changed": not by_engine and record.moves_changed_since_result,
            # A secret move's accepted warnings are not recorded.
            "new-warnings": any(is_public_move(self._history, rule.move) for rule in unseen),
        }
        return [flag for flag, is_raised in raised.items() if is_raised]

    def body(self, event: StoredEvent) -> Any:
        """An event's stored body, or None where it is another seat's secret."""
        return visible_body(self._history, event, self._viewer)

    @property
    def is_redacted(self) -> bool:
        """If so, the viewer gets no hashes: a secret card can be guessed from its hash."""
        return is_redacted(self._history, self._viewer)

    def play_file(self) -> PlayFile:
        _check_unsealed(self._history)
        revision, moves, words = self.engine.revision, self._replay.moves, self.words
        return _play_file(self._history, revision, moves, words.names, words.own_term)

    def _within(self, after: int | None) -> int:
        return self.replayed if after is None else max(0, min(after, self.replayed))

    def _may_see(self, body: ev.Body) -> bool:
        return not is_hidden(self._history, body, self._viewer)


def visible_body(history: History, event: StoredEvent, viewer: Viewer) -> Any:
    return None if is_hidden(history, event.body, viewer) else plain(event.body)


def comment_then(move: MoveThen, words: Wording, viewer: Viewer) -> Worded | None:
    """What `VisiblePlay.move` said of it at the time."""
    if is_hidden(move.outline, move.counted.as_event, viewer):
        return words(say("secret"))
    return words(words.engine.comment(move.step)) if move.step else None


def is_redacted(history: History, viewer: Viewer) -> bool:
    return history.is_sealed and any(is_hidden(history, e.body, viewer) for e in history.events)


def unread_moves(history: History) -> list[VisibleMove]:
    """Without the engine: the moves as they were stored, unless any might be a secret."""
    return [
        VisibleMove(
            n, each.id, None if history.is_sealed else each.move, None, [], each.corrected, None
        )
        for n, each in enumerate(history.record.moves, start=1)
    ]


def unread_play_file(history: History, directory: Directory) -> PlayFile | None:
    """Likewise. None for moves of several revisions: only the engine can bring them to one."""
    _check_unsealed(history)
    moves = history.record.moves
    if len(revisions := {each.revision for each in moves}) > 1:
        return None
    seated = directory.occupants(history.record.snapshot.seats)
    names = {number: who.name for number, who in seated.items()}
    return _play_file(history, min(revisions, default=None), [each.move for each in moves], names)


def _check_unsealed(history: History) -> None:
    if history.is_sealed:
        raise Refusal(_("This play holds secrets, so it cannot be saved as a file."))


def _play_file(
    history: History,
    revision: int | None,
    moves: Iterable[Mapping[str, Any]],
    names: Mapping[int, str],
    own_term: Callable[[str], str] = str,
) -> PlayFile:
    now = history.record.snapshot
    assert now.referee
    seats = sorted(now.seats, key=lambda seat: seat.number)
    results = [now.result_of(seat) for seat in seats]
    scores: list[Any] = [each.score for each in results]
    agreed = AgreedResult([r.seat for r in results if r.won], scores if any(scores) else None)
    return PlayFile(
        format=FORMAT,
        game=now.referee.engine,
        revision=revision,
        options=spelled_out(now.referee, own_term),
        seats=[names[seat.number] for seat in seats],
        order=list(now.turn_order),
        house_rules=sorted(history.record.waived),
        moves=list(moves),
        result=agreed if now.result else None,
    )
