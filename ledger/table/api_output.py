"""What the API says about a play."""

from typing import Any, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.display.wording import Wording
from games.engines.contract import plain
from games.engines.prompts import Question
from games.models import Scoring
from ledger.events.schema import Ending
from ledger.models import Play
from ledger.web.api_output import Output, texts
from ledger.web.errors import MessageSerializer, NoticeSerializer


@extend_schema_field({"type": "object", "additionalProperties": {}})
class StructField(serializers.Field[Any, Any, Any, Any]):
    def to_representation(self, value: Any) -> Any:
        return plain(value)


class NamedGameSerializer(Output):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField()


class SeatSerializer(Output):
    number = serializers.IntegerField()
    kind = serializers.ChoiceField(["player", "stranger", "bot"])
    player = serializers.UUIDField(source="occupant.player.uuid", allow_null=True)
    name = serializers.CharField(source="occupant.name")
    roles = texts()
    team = serializers.IntegerField(allow_null=True)
    side = serializers.CharField(
        allow_null=True, help_text="Its team's name or, in a play without teams, its role's side."
    )
    starts = serializers.BooleanField()
    first_play = serializers.BooleanField()
    won = serializers.BooleanField()
    place = serializers.IntegerField(allow_null=True)
    score = serializers.CharField(allow_null=True, help_text="A decimal number.")
    score_text = serializers.CharField(help_text="What was typed, if not just the number.")
    tie_break = serializers.IntegerField(allow_null=True)


class RunnerSerializer(Output):
    player = serializers.UUIDField(source="uuid")
    name = serializers.CharField()


class ResultSerializer(Output):
    scoring = serializers.ChoiceField(Scoring.choices)
    cooperative = serializers.BooleanField()
    ending = serializers.ChoiceField(get_args(Ending))
    agreed_by = serializers.ChoiceField(["table", "engine"], source="source")
    how = serializers.CharField(allow_null=True, help_text="The engine's name for the ending.")


class PlaySerializer(Output):
    id = serializers.UUIDField()
    version = serializers.IntegerField()
    position = serializers.IntegerField(help_text="The group's position at its last change.")
    status = serializers.ChoiceField(Play.Status.choices)
    game = NamedGameSerializer()
    night = serializers.UUIDField(source="night.uuid", allow_null=True)
    place = serializers.CharField(source="night.place.text", allow_null=True)
    day = serializers.DateField(allow_null=True)
    time = serializers.TimeField(allow_null=True)
    minutes = serializers.IntegerField(allow_null=True)
    rounds = serializers.IntegerField(allow_null=True)
    expansions = NamedGameSerializer(many=True)
    variants = texts()
    tags = texts()
    notes = serializers.CharField()
    excluded = serializers.BooleanField()
    no_win_stats = serializers.BooleanField()
    engine = serializers.CharField(allow_null=True)
    options = serializers.DictField(allow_null=True)
    result = ResultSerializer(allow_null=True)
    seats = SeatSerializer(many=True)
    sides = texts()
    run_by = RunnerSerializer(many=True)
    campaign = serializers.UUIDField(allow_null=True)


class ReceiptSerializer(Output):
    play = serializers.UUIDField()
    version = serializers.IntegerField()
    position = serializers.IntegerField()
    events = serializers.ListField(child=serializers.UUIDField())


class ClockSerializer(Output):
    seconds = serializers.IntegerField()
    running = serializers.BooleanField()


class ClaimSerializer(Output):
    seat = serializers.IntegerField()
    code = serializers.CharField(help_text="Moves the seat to another device.")


class MoveSerializer(Output):
    number = serializers.IntegerField()
    id = serializers.UUIDField()
    move = serializers.DictField(allow_null=True, help_text="Null for a secret.")
    comment = MessageSerializer(allow_null=True)
    warnings = MessageSerializer(many=True)
    corrected = serializers.BooleanField()
    secret_of = serializers.IntegerField(allow_null=True, help_text="Whose secret it is or was.")


class EventSerializer(Output):
    id = serializers.UUIDField()
    number = serializers.IntegerField()
    batch = serializers.UUIDField()
    kind = serializers.CharField()
    schema = serializers.IntegerField()
    body = serializers.DictField(allow_null=True, help_text="Null for a secret.")
    author = serializers.CharField()
    recorded_at = serializers.DateTimeField()
    device_time = serializers.DateTimeField(allow_null=True)
    hash = serializers.CharField(allow_null=True, help_text="Null while the play has secrets.")
    text = serializers.CharField()
    undone = serializers.BooleanField()


class TableSerializer(Output):
    version = serializers.IntegerField()
    after = serializers.IntegerField(source="table.after")
    turn = serializers.IntegerField(source="table.turn", allow_null=True)
    view = StructField(source="table.view")
    standings = serializers.ListField(
        source="table.standings", child=serializers.IntegerField(), allow_null=True
    )
    prompt = serializers.DictField(
        allow_null=True,
        help_text="A `text` and `choices`, each with a `label`, the fields that it `sets` in the "
        "move, perhaps an `amount` to key in, and the questions to ask `then`. A choice's "
        "`warning` says what its move does that cannot be undone.",
    )
    engine_result = StructField(allow_null=True)
    failure = NoticeSerializer(allow_null=True)
    flags = texts()


def worded_prompt(question: Question, words: Wording) -> dict[str, Any]:
    choices = [
        {
            "label": plain(words(choice.label)),
            "sets": choice.sets,
            "unticked": choice.unticked,
            "amount": plain(choice.amount),
            "warning": plain(words(choice.warning)) if choice.warning else None,
            "then": [worded_prompt(then, words) for then in choice.then],
        }
        for choice in question.choices
    ]
    return {"text": plain(words(question.text)), "ticks": question.ticks, "choices": choices}
