"""Parse our own play file, as the site saves it or as a person types it."""

import re
from typing import Any
from unicodedata import normalize
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import UNSET

from games.display.wording import Wording
from games.engines import play_file as pf
from games.engines import sheet
from games.engines.contract import Scoring, plain
from games.engines.errors import Malformed
from games.engines.registry import REFEREES, SHEET
from games.engines.replay import Replay
from games.models import NAME_LENGTH, Game
from games.plumbing.names import fold, tidy
from ledger.events.results import from_engine
from ledger.events.schema import MAX_SEATS
from ledger.plays.sides import check_sides
from ledger.store.labels import NOTE_LENGTH, required_name
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.names import hashed
from ledger.transfer.formats.parsed import (
    ParsedFile,
    ParsedGame,
    ParsedMoves,
    ParsedPlay,
    ParsedPlayer,
    ParsedSeat,
    PlayContent,
)
from ledger.transfer.formats.upload import Upload

REVISION = 1
MAX_MOVES = 3_000
RULE_CODE = re.compile(r"[a-z0-9-]{1,50}")


def recognises(upload: Upload) -> bool:
    if upload.opening.startswith(("```", "//")):  # to be refused as JSON, not read as a table
        return '"seats"' in upload.opening
    keys = upload.json_keys
    return "plays" not in keys and bool(keys & {"moves", "seats"})


def parse(upload: Upload, choices: Choices) -> ParsedFile:
    """There is only the one play, so any fault in it refuses the file."""
    return _Reader(pf.read_play_file(upload.content())).read()


class _Reader:
    def __init__(self, play: pf.PlayFile) -> None:
        self.play, self.details = play, play.details or pf.Details()
        self.file = ParsedFile(revision=REVISION)
        if len(play.seats) > MAX_SEATS:
            raise Malformed(_("A play has %(count)d seats at most.") % {"count": MAX_SEATS})
        if len(play.moves) > MAX_MOVES:
            reason = _("The play has more than the limit of %(count)d moves.")
            raise Malformed(reason % {"count": MAX_MOVES})
        has_engine = play.game in REFEREES and not self.details.result_only
        self.replay = self._replayed() if has_engine or play.moves else None
        self.found = self.replay and from_engine(self.replay.engine, self.replay.state)
        self.result = self._result()

    def read(self) -> ParsedFile:
        details, result = self.details, self.result
        game = self._game(details.game or self._usual_game())
        usual = self.file.games[game]
        content = PlayContent(
            game=game,
            day=details.day,
            time=details.time,
            place=tidy(details.location),
            minutes=details.minutes,
            rounds=details.rounds,
            expansions=tuple(self._game(each, is_expansion=True) for each in details.expansions),
            variants=tuple(map(tidy, details.variants)),
            tags=tuple(map(tidy, details.tags)),
            notes=normalize("NFC", details.notes[:NOTE_LENGTH]),
            excluded=details.excluded,
            no_win_stats=details.no_win_stats,
            scoring=usual.scoring,
            cooperative=usual.cooperative,
            ending=result.ending if result else None,
            going=result is None,
            seats=tuple(self._seats()),
            sides=self._sides(),
            run_by=tuple(self._player(each.name, each.id) for each in details.run_by),
        )
        moves = self._moves(self.replay) if self.replay else None
        identity = details.id or hashed(f"{content.digest} {moves}")
        where = f"{usual.name}, {details.day or '?'}"
        self.file.plays = [
            ParsedPlay(
                key=f"play-file:{identity}",
                where=where,
                content=content,
                id=details.id,
                moves=moves,
            )
        ]
        return self.file

    def _replayed(self) -> Replay:
        replay = self.play.replay()
        if failure := replay.failure:
            reason = Wording(replay.engine, dict(enumerate(self.play.seats))).text(failure.reason)
            text = _("Move %(number)d cannot be replayed. %(reason)s")
            raise Malformed(text % {"number": failure.index + 1, "reason": tidy(reason)})
        return replay

    def _result(self) -> pf.AgreedResult | None:
        """The file's, unless it only repeats what the engine finds, which says more."""
        said, found = self.play.result, self.found
        if said and not set(said.winners) <= set(range(len(self.play.seats))):
            raise Malformed(_("The result names a winner who has no seat."))
        if said and said.winners and said.ending in ("drawn", "unfinished"):
            raise Malformed(_("A play that is drawn or unfinished has no winner."))
        if not found or (said and said.by == "table"):
            return said
        winners = [seat.seat for seat in found.seats if seat.won]
        scores: list[Any] = [seat.score for seat in found.seats]
        if said and (
            sorted(said.winners) != winners
            or (said.scores and _texts(said.scores) != _texts(scores))
        ):
            return said
        places = [seat.place for seat in found.seats]
        return pf.AgreedResult(
            winners, scores, places, None, found.scoring, found.cooperative, found.ending, "engine"
        )

    def _moves(self, replay: Replay) -> ParsedMoves:
        engine, play = replay.engine, self.play
        if engine.slug == SHEET:  # its rows become labels, which cannot be blank
            sheet.ENGINE.read_options(play.options).sheet.renamed(required_name)
        return ParsedMoves(
            engine=engine.slug,
            options=plain(engine.read_options(play.options)),
            order=tuple(range(len(play.seats)) if play.order is None else play.order),
            house_rules=tuple(filter(RULE_CODE.fullmatch, sorted(set(play.house_rules)))),
            moves=tuple(plain(step.move) for step in replay.steps),
            engine_decides=bool(self.found and self.result and self.result.by == "engine"),
        )

    def _usual_game(self) -> pf.GameDetails:
        if not self.replay:
            return pf.GameDetails(self.play.game)
        if self.play.game == SHEET:
            raise Malformed(_("A score sheet’s file must name its game, under details.game.name."))
        options = plain(self.replay.engine.read_options(self.play.options))
        games = Game.objects.filter(engine_slug=self.play.game, listed=True).order_by("pk")
        fitting = (each for each in games if each.engine_options.items() <= options.items())
        # The one that the options point to, or else the engine's first game.
        game = max(
            fitting, key=lambda g: (len(g.engine_options), not g.further_entry), default=None
        )
        return pf.GameDetails(game.name, game.uuid) if game else pf.GameDetails(self.play.game)

    def _game(self, game: pf.GameDetails, is_expansion: bool = False) -> str:
        name, said = required_name(game.name, NAME_LENGTH), self.result or pf.AgreedResult([])
        scoring: Scoring = "highest"
        cooperative = False
        if self.replay:
            engine = self.replay.engine
            scoring, cooperative = engine.scoring(self.replay.state), engine.cooperative
        parsed = ParsedGame(
            name=name,
            bgg_id=game.bgg_id,
            scoring=said.scoring or scoring,
            cooperative=cooperative if said.cooperative is None else said.cooperative,
            facts={"is_expansion": is_expansion},
            id=game.id,
        )
        key = _key("game", game.id, name)
        self.file.games.setdefault(key, parsed)
        return key

    def _seats(self) -> list[ParsedSeat]:
        result, seats = self.result or pf.AgreedResult([]), []
        scores = _texts(self._for_each_seat(result.scores, "result.scores"))
        places = self._for_each_seat(result.places, "result.places")
        tie_breaks = self._for_each_seat(result.tie_breaks, "result.tie_breaks")
        abouts = self._for_each_seat(self.details.seats, "details.seats")
        teams = {seat.seat: seat.team for seat in self.found.seats} if self.found else {}
        for number, name in enumerate(map(tidy, self.play.seats)):
            about, player = abouts[number] or pf.SeatDetails(), None
            if about.kind == "player" and name:
                player = self._player(name, about.id)
            seat = ParsedSeat(
                kind="player" if player else "bot" if about.kind == "bot" else "stranger",
                player=player,
                bot_name=name[:NAME_LENGTH] if about.kind == "bot" else "",
                roles=tuple(map(tidy, about.roles)),
                team=about.team or teams.get(number),
                starts=about.starts,
                first_play=about.first_play,
                score=scores[number][:1000],
                won=number in result.winners,
                place=places[number],
                tie_break=UNSET if tie_breaks[number] is None else tie_breaks[number],
            )
            seats.append(seat)
        return seats

    def _player(self, name: str, id: UUID | None) -> str:
        key = _key("player", id, name := required_name(name, 100))
        self.file.players[key] = ParsedPlayer(name, id=id)
        return key

    def _sides(self) -> tuple[str, ...]:
        check_sides(self.details.sides)
        return tuple(map(tidy, self.details.sides))

    def _for_each_seat(self, values: list[Any] | None, name: str) -> list[Any]:
        if values and len(values) != len(self.play.seats):
            raise Malformed(_("%(name)s must have one item for each seat.") % {"name": name})
        return values or [None] * len(self.play.seats)


def _texts(scores: list[Any]) -> list[str]:
    return ["" if score is None else tidy(str(score)) for score in scores]


def _key(kind: str, id: UUID | None, name: str) -> str:
    return f"play-file:{kind}:{id or hashed(fold(name))}"
