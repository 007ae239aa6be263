"""What can be sent about a play."""

from typing import Any, get_args

from rest_framework import serializers

from games.models import NAME_LENGTH, Scoring
from games.plumbing.api_input import Input
from ledger.events.schema import MAX_SEATS, Ending
from ledger.plays.corrections import Action
from ledger.store.labels import NOTE_LENGTH

OPTIONAL: dict[str, Any] = {"required": False}
NULLABLE: dict[str, Any] = {"required": False, "allow_null": True}
TEXT: dict[str, Any] = {"required": False, "allow_blank": True}


def names(help_text: str = "") -> serializers.ListField:
    child = serializers.CharField(max_length=NAME_LENGTH)
    return serializers.ListField(child=child, max_length=100, help_text=help_text, **OPTIONAL)


def whole(least: int, most: int, help_text: str = "") -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=least, max_value=most, help_text=help_text, **NULLABLE
    )


class SeatEntry(Input):
    sparse = True
    number = whole(0, 32_767, "In a correction, the seat that this is. Else it goes by player.")
    kind = serializers.ChoiceField(["player", "stranger", "bot"], **OPTIONAL)
    player = serializers.UUIDField(**NULLABLE)
    name = serializers.CharField(
        max_length=NAME_LENGTH, help_text="Without `player`: one to find or add, or a bot.", **TEXT
    )
    roles = names()
    team = whole(1, MAX_SEATS)
    starts = serializers.BooleanField(**OPTIONAL)
    first_play = serializers.BooleanField(**OPTIONAL)
    score = serializers.CharField(
        max_length=1000, allow_null=True, help_text="A number, a sum, or words to keep.", **TEXT
    )
    won = serializers.BooleanField(help_text="Stands against places and scores.", **NULLABLE)
    place = whole(1, 32_767, "Stands against scores.")
    tie_break = whole(-1_000_000, 1_000_000, "Between equal scores, the higher is ahead.")


class RunnerEntry(Input):
    sparse = True
    player = serializers.UUIDField(**NULLABLE)
    name = serializers.CharField(
        max_length=NAME_LENGTH, help_text="Without `player`: one to find or add.", **TEXT
    )


class PlayFields(Input):
    sparse = True  # also where a reply offers it, as a line's reading does
    game = serializers.UUIDField(**NULLABLE)
    own_game = serializers.BooleanField(
        required=False, help_text="`game_name` is the group's own game, never the catalog's."
    )
    game_name = serializers.CharField(
        max_length=NAME_LENGTH, help_text="Without `game`: one to find or add.", **TEXT
    )
    night = serializers.UUIDField(help_text="Left out, it follows from the day.", **NULLABLE)
    place = serializers.CharField(max_length=NAME_LENGTH, **TEXT)
    day = serializers.DateField(help_text="Left out, today; null, unknown.", **NULLABLE)
    time = serializers.TimeField(**NULLABLE)
    minutes = whole(1, 1_000_000)
    rounds = whole(1, 32_767)
    expansions = names("Names of games, which are added if they are new.")
    variants = names("Variants, scenarios or maps.")
    tags = names()
    notes = serializers.CharField(max_length=NOTE_LENGTH, **TEXT)
    excluded = serializers.BooleanField(help_text="Counts in no statistic.", **OPTIONAL)
    no_win_stats = serializers.BooleanField(help_text="Counts in no win rate.", **OPTIONAL)
    seats = serializers.ListField(
        child=SeatEntry(), max_length=MAX_SEATS, help_text="In turn order.", **OPTIONAL
    )
    sides = serializers.ListField(
        child=serializers.CharField(max_length=NAME_LENGTH, allow_blank=True),
        max_length=MAX_SEATS,
        help_text="The names of the teams, from team 1 on. Left out, the game's. With it, a seat "
        "that leaves out `team` joins the side that its role is always on.",
        **OPTIONAL,
    )
    run_by = serializers.ListField(
        child=RunnerEntry(),
        max_length=MAX_SEATS,
        help_text="Who ran or taught the game without playing.",
        **OPTIONAL,
    )
    campaign = serializers.UUIDField(
        help_text="A campaign of the same game. Null takes the play out of its own.", **NULLABLE
    )
    finished = serializers.BooleanField(help_text="False while it is still going.", **OPTIONAL)
    scoring = serializers.ChoiceField(Scoring.choices, **OPTIONAL)
    cooperative = serializers.BooleanField(**OPTIONAL)
    ending = serializers.ChoiceField(
        get_args(Ending), help_text="Left out, it follows from the seats.", **NULLABLE
    )
    check_scores = serializers.BooleanField(
        help_text="Refuse a score with digits that cannot be read for sure.", **OPTIONAL
    )
    options = serializers.DictField(help_text="The engine's; see /engines/.", **OPTIONAL)
    sheet = serializers.UUIDField(help_text="A score sheet to write on; see sheets/.", **OPTIONAL)


class NewPlay(PlayFields):
    id = serializers.UUIDField(help_text="Mint one, and a retry adds nothing.", **OPTIONAL)
    seconds_ago = serializers.IntegerField(
        min_value=0,
        max_value=10**9,
        help_text="How long it has waited to be sent. Without `day`, it is dated that far back.",
        **OPTIONAL,
    )
    log_moves = serializers.BooleanField(help_text="Begin a play with an engine.", **OPTIONAL)
    log_sheet = serializers.BooleanField(
        help_text="Begin a play on the game's usual score sheet, if it has one.", **OPTIONAL
    )


class Expecting(Input):
    expected_version = serializers.IntegerField(
        min_value=1, help_text="The play's version as you last saw it."
    )
    record_anyway = serializers.BooleanField(default=False, help_text="In spite of warnings.")


class PlayChanges(PlayFields, Expecting):
    pass


class Sent(Input):
    id = serializers.UUIDField(help_text="Mint one, and a retry adds nothing.", **OPTIONAL)
    device_time = serializers.DateTimeField(**NULLABLE)


class NewMove(Sent, Expecting):
    move = serializers.DictField(help_text="See /engines/ for each game's moves.")


class Change(Sent):
    action = serializers.ChoiceField(get_args(Action))
    target = serializers.UUIDField(
        help_text="The event to undo, the move to amend, or the move to insert before.", **OPTIONAL
    )
    move = serializers.DictField(help_text="For move, amend and insert.", **OPTIONAL)
    code = serializers.CharField(max_length=50, help_text="The warning to waive.", **OPTIONAL)


class Batch(Expecting):
    changes = serializers.ListField(child=Change(), min_length=1, max_length=1000)


class Moment(serializers.Serializer[Any]):
    after = serializers.IntegerField(min_value=0, help_text="How many moves in.", **OPTIONAL)
    prompt = serializers.ChoiceField(["legal", "other"], default="legal")
    seat = serializers.IntegerField(
        min_value=0, help_text="Ask for this claimed seat's private prompt.", **OPTIONAL
    )


class Claim(Input):
    seat = serializers.IntegerField(min_value=0, max_value=MAX_SEATS)
    code = serializers.CharField(max_length=40, help_text="From its last holder.", **TEXT)
