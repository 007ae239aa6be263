"""The ledger's tables. Only plays are event-sourced; the rest are ordinary rows."""

from ledger.models.accounts import Account, ApiToken, OneTimeLink
from ledger.models.groups import Group, HouseRule, Invitation, Membership, Player, Role
from ledger.models.imports import Import, ImportStep, SourceName, SourcePlay
from ledger.models.plays import Actor, Event, Play, Purge, SeatClaim, Sitting
from ledger.models.vocabulary import GroupGame, Label, Night, Note

__all__ = [
    "Account",
    "Actor",
    "ApiToken",
    "Event",
    "Group",
    "GroupGame",
    "HouseRule",
    "Import",
    "ImportStep",
    "Invitation",
    "Label",
    "Membership",
    "Night",
    "Note",
    "OneTimeLink",
    "Play",
    "Player",
    "Purge",
    "Role",
    "SeatClaim",
    "Sitting",
    "SourceName",
    "SourcePlay",
]
