"""Projections. All of them can be thrown away and made again from the ledger."""

from analytics.models.facts import (
    PROJECTOR,
    Contest,
    GroupTotals,
    MoveFact,
    PlayFact,
    Rating,
    RoleFact,
    SeatFact,
    Settled,
    SettledSums,
    SideFact,
)
from analytics.models.feats import Feat, FeatBookmark
from analytics.models.reviews import MistakeSum, PlayReview, ReviewSurvey, SeatReview

__all__ = [
    "PROJECTOR",
    "Contest",
    "Feat",
    "FeatBookmark",
    "GroupTotals",
    "MistakeSum",
    "MoveFact",
    "PlayFact",
    "PlayReview",
    "Rating",
    "ReviewSurvey",
    "RoleFact",
    "SeatFact",
    "SeatReview",
    "Settled",
    "SettledSums",
    "SideFact",
]
