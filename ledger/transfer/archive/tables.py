"""Every table of an archive, with the format's own name for each field.

Each entry reads `"name in the archive": "field of the model"`. The left side is promised for
ever; when a model's field is renamed, only the right side follows.
"""

from typing import Annotated

from msgspec import Meta

from games.engines.sheet.definition import Definition
from ledger import models
from ledger.events.record import Snapshot
from ledger.models.vocabulary import OwnFacts, Way
from ledger.transfer.archive.games import Games
from ledger.transfer.archive.people import Players, Settings
from ledger.transfer.archive.pictures import CoverSources, Pictures
from ledger.transfer.archive.repeats import Repeats
from ledger.transfer.archive.row_records import Table
from ledger.transfer.archive.special_tables import (
    Campaigns,
    Labels,
    Nights,
    Photos,
    Seasons,
    Sheets,
    SourceNames,
    SourcePlays,
    Tastes,
)
from ledger.transfer.formats.parsed_extras import LONGEST_ADDRESS

Count = Annotated[int, Meta(ge=1, le=9999)]
Points = Annotated[str, Meta(pattern=r"^-?[0-9]{1,4}(\.[0-9]{1,2})?$")]
TableSize = Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,2}$")]
Address = Annotated[str, Meta(max_length=LONGEST_ADDRESS)]

SETTINGS = Settings(
    "settings",
    models.Group,
    {
        "time_zone": "time_zone",
        "shows_ratings": "shows_ratings",
        "shows_forecasts": "shows_forecasts",
        "shows_nemeses": "shows_nemeses",
        "shows_leaderboards": "shows_leaderboards",
        "shows_decisions": "shows_decisions",
    },
    lasting=True,
    sparse=("shows_decisions",),
)
PLAYERS = Players(
    "players",
    models.Player,
    {
        "id": "uuid",
        "name": "name",
        "colour": "colour",
        "retired": "retired",
        "erased": "erased",
        "merged_into": "merged_into",
        "emoji": "emoji",
    },
    shapes={"colour": Annotated[int, Meta(ge=0, lt=models.Player.COLOURS)]},
    sparse=("emoji",),
    lasting=True,
)
GAMES = Games(
    "games",
    models.GroupGame,
    {
        "id": "uuid",
        "own_name": "own_name",
        "own_way": "own_way",
        "own_facts": "own_facts",
        "name": "game.name",
        "bgg_id": "game.bgg_id",
        "year": "game.year",
        "min_players": "game.min_players",
        "max_players": "game.max_players",
        "min_minutes": "game.min_minutes",
        "max_minutes": "game.max_minutes",
        "min_age": "game.min_age",
        "weight": "game.weight",
        "text_dependence": "game.text_dependence",
        "scoring": "game.scoring",
        "cooperative": "game.cooperative",
        "uses_teams": "game.uses_teams",
        "is_expansion": "game.is_expansion",
        "engine": "game.engine_slug",
    },
    shapes={"weight": Annotated[float, Meta(ge=0, le=5)], "own_way": Way, "own_facts": OwnFacts},
    sparse=("own_way", "own_facts"),
    lasting=True,
)
PHOTOS = Photos(
    "photos",
    models.Photo,
    {
        "id": "uuid",
        "play": "play",
        "night": "night",
        "added_by": "added_by",
        "added_at": "added_at",
    },
)
PICTURES = Pictures(
    "pictures",
    models.Picture,
    {
        "id": "uuid",
        "game": "game",
        "player": "player",
        "fetched": "fetched",
        "added_by": "added_by",
        "added_at": "added_at",
    },
)

BEFORE_PLAYS: tuple[Table, ...] = (
    SETTINGS,
    PLAYERS,
    Table(
        "authors", models.Actor, {"id": "uuid", "kind": "kind", "player": "player"}, lasting=True
    ),
    GAMES,
    Labels("labels", models.Label, {"id": "uuid", "kind": "kind", "text": "text"}, lasting=True),
    Nights(
        "nights",
        models.Night,
        {
            "id": "uuid",
            "day": "day",
            "place": "place",
            "notes": "notes",
            "time": "time",
            "locked": "locked",
        },
        lasting=True,
    ),
    Campaigns(
        "campaigns",
        models.Campaign,
        {"id": "uuid", "name": "name", "game": "game", "status": "status", "removed": "removed"},
        lasting=True,
    ),
    Table(
        "campaign-counters",
        models.CampaignCounter,
        {
            "id": "uuid",
            "campaign": "campaign",
            "name": "name",
            "start": "start",
            "removed": "removed",
        },
        lasting=True,
    ),
)
AFTER_PLAYS: tuple[Table, ...] = (
    Table(
        "party-members",
        models.PartyMember,
        {
            "id": "uuid",
            "campaign": "campaign",
            "player": "player",
            "character": "character",
            "chosen_after": "chosen_after",
            "has_left": "has_left",
        },
    ),
    Table("house-rules", models.HouseRule, {"id": "uuid", "engine": "engine", "code": "code"}),
    Table(
        "attendance",
        models.Attendance,
        {"id": "uuid", "night": "night", "player": "player", "answer": "answer"},
    ),
    Table(
        "suggestions",
        models.Suggestion,
        {"id": "uuid", "night": "night", "game": "game", "by": "by", "withdrawn": "withdrawn"},
    ),
    Table("votes", models.Vote, {"id": "uuid", "suggestion": "suggestion", "player": "player"}),
    Repeats(
        "repeats",
        models.Repeat,
        {
            "id": "uuid",
            "every": "every",
            "since": "since",
            "until": "until",
            "time": "time",
            "place": "place",
        },
    ),
    Table(
        "occurrences",
        models.Occurrence,
        {"id": "uuid", "repeat": "repeat", "day": "day", "night": "night"},
    ),
    Sheets(
        "sheets",
        models.GroupSheet,
        {
            "id": "uuid",
            "game": "game",
            "name": "name",
            "definition": "definition_json",
            "version": "version",
            "removed": "removed",
        },
        texts={"definition": Definition},
    ),
    Table(
        "copies",
        models.Copy,
        {
            "id": "uuid",
            "game": "game",
            "status": "status",
            "owner": "owner",
            "price": "price",
            "currency": "currency",
            "shelf_mark": "shelf_mark",
            "note": "note",
            "borrower": "borrower",
            "lent_on": "lent_on",
            "removed": "removed",
            "edition": "edition",
            "acquired_from": "acquired_from",
            "acquired_on": "acquired_on",
        },
        sparse=("edition", "acquired_from", "acquired_on"),
    ),
    Seasons(
        "seasons",
        models.Season,
        {
            "id": "uuid",
            "name": "name",
            "since": "since",
            "until": "until",
            "games": "games",
            "only_chosen_nights": "only_chosen_nights",
            "weekdays": "weekdays",
            "chosen_nights": "chosen_nights",
            "skipped_nights": "skipped_nights",
            "points": "points",
            "place_points": "place_points",
            "split_ties": "split_ties",
            "share_points": "share_points",
            "turning_up_points": "turning_up_points",
            "best_nights": "best_nights",
        },
        shapes={
            "weekdays": list[Annotated[int, Meta(ge=1, le=7)]],
            "place_points": dict[TableSize, list[Points]],
            "best_nights": Count,
        },
    ),
    Table(
        "challenges",
        models.Challenge,
        {
            "id": "uuid",
            "name": "name",
            "player": "player",
            "since": "since",
            "until": "until",
            "game_count": "game_count",
            "play_count": "play_count",
            "hardcore": "hardcore",
        },
        shapes={"game_count": Count, "play_count": Count},
    ),
    Table(
        "challenge-games",
        models.ChallengeGame,
        {"id": "uuid", "challenge": "challenge", "game": "game", "named_at": "named_at"},
    ),
    Table(
        "tables",
        models.DealtTable,
        {
            "id": "uuid",
            "night": "night",
            "play": "play",
            "round": "round",
            "number": "number",
            "newcomers": "newcomers",
        },
    ),
    Seasons(
        "cups",
        models.Cup,
        {
            "id": "uuid",
            "night": "night",
            "points": "points",
            "place_points": "place_points",
            "split_ties": "split_ties",
            "share_points": "share_points",
            "bye_points": "bye_points",
            "left": "left",
            "ended": "ended",
        },
        shapes={"place_points": dict[TableSize, list[Points]]},
    ),
    Table(
        "cup-rounds",
        models.CupRound,
        {
            "id": "uuid",
            "cup": "cup",
            "number": "number",
            "stage": "stage",
            "size": "size",
            "tables": "tables",
            "away": "away",
        },
        shapes={"number": Count, "size": Annotated[int, Meta(ge=2, le=100)]},
    ),
    Table(
        "cup-seats",
        models.CupSeat,
        {
            "id": "uuid",
            "round": "round",
            "player": "player",
            "table": "table",
            "seed": "seed",
            "tie": "tie",
            "left": "left",
            "replaces": "replaces",
            "goes_on": "goes_on",
        },
    ),
    PHOTOS,
    PICTURES,
    CoverSources(
        "cover-sources",
        models.CoverSource,
        {"game": "game", "addresses": "addresses", "fetched": "fetched"},
        shapes={
            "addresses": Annotated[
                list[Address], Meta(max_length=models.CoverSource.MOST_ADDRESSES)
            ]
        },
    ),
    SourceNames(
        "source-names",
        models.SourceName,
        {"key": "key", "player": "player", "game": "game", "name": "name", "modified": "modified"},
        lasting=True,
    ),
    SourcePlays(
        "source-plays",
        models.SourcePlay,
        {
            "key": "key",
            "bgg_id": "bgg_id",
            "play": "play",
            "digest": "digest",
            "revision": "revision",
            "modified": "modified",
            "snapshot": "snapshot_json",
            "withdrawn": "withdrawn",
        },
        texts={"snapshot": Snapshot},
        lasting=True,
    ),
    Table(
        "source-copies",
        models.SourceCopy,
        {"key": "key", "copy": "copy", "modified": "modified", "snapshot": "snapshot_json"},
        texts={"snapshot": dict},
    ),
    Tastes(
        "tastes",
        models.Taste,
        {
            "id": "uuid",
            "player": "player",
            "game": "game",
            "rating": "rating",
            "rated_at": "rated_at",
            "mark": "mark",
            "marked_at": "marked_at",
        },
    ),
    Table(
        "source-tastes",
        models.SourceTaste,
        {
            "key": "key",
            "taste": "taste",
            "rating": "rating",
            "mark": "mark",
            "modified": "modified",
        },
    ),
)
TABLES = {table.name: table for table in (*BEFORE_PLAYS, *AFTER_PLAYS)}
