"""What a page that is made to be sent on says, in words.

One template shows a poster and one script draws it as a picture, so the members' page, the shared
page and the picture cannot disagree.
"""

import datetime as dt
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from uuid import UUID

from django.template.defaultfilters import floatformat
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from analytics.sums.scope import Scope
from analytics.web.area_chart import AreaChart
from analytics.web.links import Links
from analytics.web.shortlist import WHOLE, LeftOut, Reading
from ledger.plays.filter_form import FilterForm
from ledger.store.directory import Directory

MOST_BOXES = 8


class PosterFigure(Struct, frozen=True):
    value: str
    label: str
    url: str = ""


class PosterLine(Struct, frozen=True, kw_only=True):
    mark: str = ""
    """An emoji or a rank."""
    text: str
    colour: int | None = None
    """A player's."""
    detail: str = ""
    cells: list[str] = []
    bar: tuple[int, int] | None = None
    """So many, of so many."""
    url: str = ""
    picture: str = ""
    """The address of the picture of the game that it names."""

    @property
    def percent(self) -> int:
        return round(100 * min(self.bar) / self.bar[1]) if self.bar and self.bar[1] else 0


class PosterPanel(Struct, frozen=True, kw_only=True):
    title: str
    header: list[str] = []
    """Over the lines' cells."""
    lines: list[PosterLine]
    upright: bool = False
    """Its bars stand side by side."""
    rest: list[PosterLine] = []
    """More lines, which a page folds away and a picture only counts."""
    rest_title: str = ""
    """What sets them apart, if it is more than that they come later."""
    left_out: LeftOut | None = None
    rest_left_out: LeftOut | None = None
    """Where a page has shortened its lines, or the rest. The API's posters are whole."""

    @property
    def rest_count(self) -> int:
        return len(self.rest) + (self.rest_left_out.more if self.rest_left_out else 0)


class Poster(Struct, frozen=True, kw_only=True):
    group: str
    title: str
    subtitle: str
    headline: str
    figures: list[PosterFigure]
    panels: list[PosterPanel]
    small_print: list[str] = []
    boxes: list[str] = []
    """The addresses of the pictures in its banner: the foremost of the games that it names."""
    chart: AreaChart | None = None
    """It comes before the panels."""

    def without_links(self) -> "Poster":
        """For outsiders, who are not told even the ids of the group and its things."""
        return replace(
            self,
            figures=[replace(figure, url="") for figure in self.figures],
            panels=self._panels_with(lambda line: replace(line, url="")),
        )

    def with_pictures_at(self, address: Callable[[str], str]) -> "Poster":
        return replace(
            self,
            boxes=list(map(address, self.boxes)),
            panels=self._panels_with(lambda line: replace(line, picture=address(line.picture))),
        )

    def _panels_with(self, change: Callable[[PosterLine], PosterLine]) -> list[PosterPanel]:
        return [
            replace(panel, lines=list(map(change, panel.lines)), rest=list(map(change, panel.rest)))
            for panel in self.panels
        ]


@dataclass(frozen=True)
class Outlook:
    """A group's plays as a page's filters leave them."""

    directory: Directory
    form: FilterForm
    reading: Reading = WHOLE

    @cached_property
    def scope(self) -> Scope:
        return Scope.filtered(self.directory.group, self.form.filters)

    @property
    def links(self) -> Links:
        return Links(self.directory.group, self.form.filters.chosen)

    def picture_of(self, game: UUID | None) -> str:
        return self.directory.games[game].small_picture_url if game else ""

    def verdict(self, of_the_whole: str) -> str:
        """Who won a season, or whether a challenge was done, cannot be told from some plays."""
        if self.form.filters.chosen:
            return _(
                "Only the plays that fit the filters are counted here, so this is not the result."
            )
        return of_the_whole

    def poster(
        self,
        title: str,
        about: list[str],
        headline: str,
        figures: list[PosterFigure],
        panels: list[PosterPanel],
        small_print: list[str] | None = None,
        games: Iterable[UUID] = (),
    ) -> Poster:
        """It names its filters, so that a part is never passed off as the whole.

        `games` are for its banner, the foremost first.
        """
        boxes = list(islice(games, MOST_BOXES))
        self.directory.expect(games=boxes)
        return Poster(
            group=self.directory.group.name,
            title=title,
            subtitle=" · ".join(filter(None, [*about, *self.form.in_use])),
            headline=headline,
            figures=figures,
            panels=[panel for panel in panels if panel.lines],
            small_print=small_print or [],
            boxes=[self.directory.games[id].picture_url for id in boxes],
        )


def number(value: float, decimals: int | None = None) -> str:
    """Unless told, with up to two decimals and no zero at their end."""
    if decimals is None:
        decimals = next(n for n in range(3) if round(value, n) == round(value, 2))
    return floatformat(value, f"{decimals}g")[:]  # the slice is a plain str, which msgspec needs


def day(value: dt.date) -> str:
    return date_format(value, "j M Y")


def period(since: dt.date, until: dt.date | None) -> str:
    if until is None:
        return _("From %(since)s") % {"since": day(since)}
    return _("%(since)s to %(until)s") % {"since": day(since), "until": day(until)}
