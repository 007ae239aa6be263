"""A review as it is sent on. Nobody's mistakes are on it."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from analytics.projection.refresh import is_catching_up
from analytics.reviews.stored import review_of
from analytics.reviews.telling import Told, tell
from analytics.web.poster import Outlook, Poster, PosterLine, PosterPanel, day, number
from games.engines.registry import REFEREES
from ledger.models import Group, Play
from ledger.store.directory import Directory, Occupant

PAGE = "review"


def reviewed_plays(group: Group) -> QuerySet[Play]:
    """A link to any other play, such as one that has been voided or reopened, shows nothing."""
    plays = group.play_set.filter(status=Play.Status.FINISHED, engine__in=REFEREES)
    return plays.select_related("game__game")


def review_poster(outlook: Outlook, play: Play) -> Poster:
    directory, found = outlook.directory, review_of(play).review
    compares = not is_catching_up(directory.group)
    return poster_of(play, tell(play, found, directory, compares) if found else None, directory)


def poster_of(play: Play, told: Told | None, directory: Directory) -> Poster:
    panels = [*(_panels(told) if told else []), _result(play, directory)]
    return Poster(
        group=directory.group.name,
        title=directory.game(play.snapshot.details.game).name,
        subtitle=day(play.day) if play.day else "",
        headline=told.review.headline.text if told else _("This play’s review is not ready."),
        figures=[],
        panels=[panel for panel in panels if panel.lines],
        small_print=[told.review.assumes] if told and told.review.assumes else [],
        chart=told.chances.chart if told and told.chances else None,
    )


def _panels(told: Told) -> list[PosterPanel]:
    review = told.review

    def line(text: str, seats: Sequence[int]) -> PosterLine:
        colour = _colour(told.seats[seats[0]]) if seats else None
        return PosterLine(text=text, colour=colour, mark="🏅" if colour is None else "")

    awards = [line(each.text, each.seats) for each in review.awards]
    comparisons = [PosterLine(mark=each.emoji, text=each.text) for each in told.comparisons]
    turns = [
        PosterLine(mark=str(n), text=each.text, detail=each.what)
        for n, each in enumerate(told.chances.turning_points if told.chances else (), start=1)
    ]
    moments = [line(each.text, each.seats) for each in review.key_moments]
    return [
        PosterPanel(title=_("Turning points"), lines=turns),
        PosterPanel(title=_("Awards"), lines=awards),
        PosterPanel(title=_("Beside your earlier plays"), lines=comparisons),
        PosterPanel(title=_("Key moments"), lines=moments),
    ]


def _result(play: Play, directory: Directory) -> PosterPanel:
    now = play.snapshot
    results = [(now.result_of(seat), directory.occupant(seat)) for seat in now.seats]
    results.sort(key=lambda each: (not each[0].won, each[0].place or len(results)))
    lines = [
        PosterLine(
            mark="🏆" if result.won else "·",
            text=who.name,
            colour=_colour(who),
            cells=[] if result.score is None else [number(float(result.score))],
        )
        for result, who in results
    ]
    return PosterPanel(title=_("Result"), lines=lines)


def _colour(who: Occupant) -> int | None:
    return who.player.colour if who.player else None
