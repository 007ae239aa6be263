"""The route that reads a line. It stores nothing."""

from typing import Any, get_args

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.contract import plain
from games.engines.errors import Refusal
from games.plumbing.api_input import Input
from ledger.events.schema import MAX_SEATS
from ledger.models import Play
from ledger.one_line.doubts import About, Doubt
from ledger.one_line.keywords import Kind
from ledger.one_line.line import LONGEST_LINE, read_line, tells_of_a_play
from ledger.one_line.lookup import GamesKnownTo, people_known_to
from ledger.one_line.parts import Part
from ledger.one_line.play import ToldPlay
from ledger.one_line.setting import Game, Person, Seat, Setting
from ledger.one_line.wording import choice_text, doubt_text
from ledger.plays.games import game_on_offer
from ledger.plays.nights import evening_now
from ledger.table.api_input import PlayFields, SeatEntry
from ledger.table.game_choices import GameChoiceSerializer
from ledger.web.api_output import Output, texts
from ledger.web.api_views import GroupView

MEANINGS = {
    "game": [Kind.GAME],
    "player": [Kind.NAME, Kind.ME],
    "score": [Kind.NUMBER],
    "place": [Kind.PLACE],
    "role": [Kind.ROLE],
    "side": [Kind.SIDE],
    "run_by": [Kind.RUNNER],
    "result": [Kind.WON, Kind.LOST, Kind.BEAT, Kind.LOST_TO, Kind.GAME_WON],
    "ending": [Kind.DRAW, Kind.UNFINISHED],
    "day": [Kind.DAY, Kind.WEEKDAY],
    "minutes": [Kind.MINUTES],
    "rounds": [Kind.ROUNDS],
}
MEANING_OF = {kind: meaning for meaning, kinds in MEANINGS.items() for kind in kinds}


class Line(Input):
    line = serializers.CharField(max_length=LONGEST_LINE, help_text="Such as “Azul Ann 52 Bo 47”.")
    game = serializers.UUIDField(
        required=False, allow_null=True, help_text="The game, if the line names none."
    )
    seats = serializers.ListField(
        child=SeatEntry(),
        max_length=MAX_SEATS,
        required=False,
        help_text="Who is at the table, for a line that names nobody or only who won.",
    )
    answers = serializers.DictField(
        child=serializers.CharField(max_length=5000),
        required=False,
        help_text="For the `question` of a doubt, the `answer` of one of its choices.",
    )


class UnderstoodPart(Output):
    said = serializers.CharField()
    meaning = serializers.ChoiceField(list(MEANINGS))
    taken_as = serializers.CharField(allow_blank=True, help_text="A name, a number or a day.")


class LineChoice(Output):
    text = serializers.CharField()
    answer = serializers.CharField()


class LineDoubt(Output):
    about = serializers.ChoiceField(get_args(About))
    text = serializers.CharField()
    said = serializers.CharField(allow_blank=True, help_text="The words or players it is about.")
    is_weighty = serializers.BooleanField(help_text="It could change who played or who won.")
    question = serializers.CharField(allow_blank=True)
    choices = LineChoice(many=True)


class LineReading(Output):
    entry = PlayFields(help_text="What to send to `plays/`. A seat without `player` is new.")
    game = GameChoiceSerializer(allow_null=True)
    keeps_seats = serializers.BooleanField(help_text="Its seats are those sent, in their order.")
    table_won = serializers.BooleanField(
        allow_null=True, help_text="A cooperative game's result, while there are no seats for it."
    )
    is_a_play = serializers.BooleanField(help_text="False if it may be only a game's name.")
    understood = UnderstoodPart(many=True)
    not_understood = texts()
    doubts = LineDoubt(many=True)


class Lines(GroupView[Play]):
    model = Play

    @extend_schema(request=Line, responses=LineReading)
    @action(detail=False, methods=["post"], url_path="read-line", url_name="read")
    def read_line(self, request: Request, **path: Any) -> Response:
        """Read a play from one line of English, Czech or Chinese. Nothing is stored."""
        asked, games = self.read(Line), GamesKnownTo(self.member)
        people = {person.id: person for person in people_known_to(self.member)}
        own = self.member.player and self.member.player.counts_as
        setting = Setting(
            people=list(people.values()),
            games=games,
            today=None if self.member.guest else evening_now(self.group),
            speaker=people.get(str(own.uuid)) if own else None,
            game=self._game_on_the_form(asked, games),
            seats=self._seats_on_the_form(asked, people),
            answers=asked.get("answers", {}),
        )
        play = read_line(asked["line"], setting)
        if not PlayFields(data=(entry := plain(_entry(play)))).is_valid():
            raise Refusal(_("A name or a number in this line is too long."))
        meant = (p for p in play.every_part if p.kind in MEANING_OF and p not in play.unread)
        reading = {
            "entry": entry,
            "game": games.choices.get(play.game.id or ""),
            "keeps_seats": play.keeps_seats,
            "table_won": play.table_won,
            "is_a_play": tells_of_a_play(play),
            "understood": [_understood(play, part) for part in meant],
            "not_understood": [part.said for part in play.unread],
            "doubts": [_doubt(doubt) for doubt in play.doubts],
        }
        return Response(plain(reading))

    def _game_on_the_form(self, asked: dict[str, Any], games: GamesKnownTo) -> Game | None:
        if not asked.get("game"):
            return None
        if not (own := game_on_offer(self.group, asked["game"])):
            raise Refusal(_("This group has no such game."))
        is_known = own.game.listed or own.game_id in games.search.names
        return games.describe([own.game_id]).get(own.game_id) if is_known else None

    def _seats_on_the_form(self, asked: dict[str, Any], people: dict[str, Person]) -> list[Seat]:
        seats = asked.get("seats", [])
        ids = {seat["player"] for seat in seats if seat.get("player")}
        if ids and self.group.player_set.filter(uuid__in=ids).count() < len(ids):
            raise Refusal(_("This group has no such player."))
        return [_seat(position, seat, people) for position, seat in enumerate(seats)]


def _seat(position: int, entry: dict[str, Any], people: dict[str, Person]) -> Seat:
    player = str(entry["player"]) if entry.get("player") else None
    name = people[player].name if player in people else entry.get("name", "")
    facts = {key: entry[key] for key in ("score", "won", "place", "team", "roles") if key in entry}
    return Seat(f"seat:{position}", name, player, entry.get("kind", "player"), **facts)


def _entry(play: ToldPlay) -> dict[str, Any]:
    game = play.game
    entry = {
        **({"game": game.id} if game.id else {"game_name": game.name}),
        **({"scoring": game.scoring, "cooperative": game.cooperative} if game.id else {}),
        "run_by": [_given({"player": each.player, "name": each.name}) for each in play.run_by],
        "ending": play.ending,
        "day": play.day,
        "minutes": play.minutes,
        "rounds": play.rounds,
    }
    return _given(entry) | {"seats": [_seat_entry(seat) for seat in play.seats]}


def _seat_entry(seat: Seat) -> dict[str, Any]:
    fields = ("kind", "player", "name", "score", "won", "place", "team", "roles")
    entry = _given({field: getattr(seat, field) for field in fields})
    return entry | {"name": ""} if seat.kind == "stranger" else entry


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, "", [])}


def _understood(play: ToldPlay, part: Part) -> dict[str, str]:
    meaning = MEANING_OF[part.kind]
    taken_as = {
        "game": play.game.name,
        "player": part.seat.name if part.seat else "",
        "day": str(play.day or ""),
        "result": "",
        "run_by": "",
        "ending": play.ending or "",
    }
    return {"said": part.said, "meaning": meaning, "taken_as": taken_as.get(meaning, part.value)}


def _doubt(doubt: Doubt) -> dict[str, Any]:
    return {
        "about": doubt.about,
        "text": doubt_text(doubt),
        "said": doubt.said,
        "is_weighty": doubt.is_weighty,
        "question": doubt.question,
        "choices": [{"text": choice_text(doubt, c), "answer": c.answer} for c in doubt.choices],
    }
