"""The ledger's tables. Only plays are event-sourced; the rest are ordinary rows."""

from ledger.models.accounts import Account, ApiToken, OneTimeLink
from ledger.models.attendance import Attendance, Guest, NightPass
from ledger.models.campaigns import Campaign, CampaignCounter, PartyMember
from ledger.models.cups import Cup, CupRound, CupSeat
from ledger.models.curation import StandIn
from ledger.models.exports import ArchiveStep, Export
from ledger.models.groups import Group, HouseRule, Invitation, Membership, Player, Role
from ledger.models.imports import ExtraStep, Import, ImportStep, SourceName, SourcePlay
from ledger.models.photos import Photo
from ledger.models.pictures import CoverSource, Picture
from ledger.models.plays import Actor, Event, Play, Purge, Running, SeatClaim, Sitting
from ledger.models.repeats import Occurrence, Repeat
from ledger.models.seasons import Challenge, ChallengeGame, Season
from ledger.models.sharing import SharedLink
from ledger.models.sheets import GroupSheet
from ledger.models.shelf import Copy, CopyStep, SourceCopy
from ledger.models.tables import DealtTable
from ledger.models.tastes import SourceTaste, Taste, TasteStep
from ledger.models.vocabulary import GroupGame, Label, Night, Note
from ledger.models.votes import Suggestion, Vote

__all__ = [
    "Account",
    "Actor",
    "ApiToken",
    "ArchiveStep",
    "Attendance",
    "Campaign",
    "CampaignCounter",
    "Challenge",
    "ChallengeGame",
    "Copy",
    "CopyStep",
    "CoverSource",
    "Cup",
    "CupRound",
    "CupSeat",
    "DealtTable",
    "Event",
    "Export",
    "ExtraStep",
    "Group",
    "GroupGame",
    "GroupSheet",
    "Guest",
    "HouseRule",
    "Import",
    "ImportStep",
    "Invitation",
    "Label",
    "Membership",
    "Night",
    "NightPass",
    "Note",
    "Occurrence",
    "OneTimeLink",
    "PartyMember",
    "Photo",
    "Picture",
    "Play",
    "Player",
    "Purge",
    "Repeat",
    "Role",
    "Running",
    "Season",
    "SeatClaim",
    "SharedLink",
    "Sitting",
    "SourceCopy",
    "SourceName",
    "SourcePlay",
    "SourceTaste",
    "StandIn",
    "Suggestion",
    "Taste",
    "TasteStep",
    "Vote",
]
