"""What a review's page and its poster both show."""

from dataclasses import dataclass

from analytics.reviews.chances import Chances, chances_of
from analytics.reviews.earlier_plays import Comparison, compared
from games.display.review_wording import ReviewWording, WordedReview
from games.review.parts import Review
from ledger.models import Play
from ledger.store.directory import Directory, Occupant
from ledger.store.history import history_of


@dataclass(frozen=True)
class Told:
    review: WordedReview
    seats: dict[int, Occupant]
    faces: list[tuple[Occupant, bool]]
    """Of those whom the headline is about, and whether they won."""
    chances: Chances | None
    comparisons: list[Comparison]


def tell(play: Play, review: Review, directory: Directory, compares: bool) -> Told:
    """`compares` needs the group's statistics to be up to date."""
    now = play.snapshot
    worded = ReviewWording.like(directory.wording(history_of(play))).review(review)
    seats = directory.occupants(now.seats)
    teams = {seat.number: now.result_of(seat).team for seat in now.seats}
    return Told(
        worded,
        seats,
        [(seats[seat], seat in worded.winners) for seat in _headliners(worded)],
        chances_of(worded, seats, teams),
        compared(play, review, seats, directory) if compares else [],
    )


def _headliners(review: WordedReview) -> tuple[int, ...]:
    seat = review.headline.params.get("seat")
    return (seat,) if isinstance(seat, int) else review.winners
