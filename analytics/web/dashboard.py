"""What the pages of statistics share: the filter, the links, and room for sections."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from analytics.projection.refresh import is_catching_up
from analytics.sums.scope import Scope
from analytics.web.chart_shapes import Chart
from analytics.web.links import Links
from analytics.web.shortlist import Reading
from ledger.plays.filter_form import filter_form
from ledger.web.visit import Visit


class Dashboard:
    """`subject` is the filter that the page itself stands for: `player=` or `game=`."""

    def __init__(self, visit: Visit, **subject: UUID) -> None:
        self.visit, self.behind = visit, is_catching_up(visit.group)
        # Another player can be at the table too, but a play has only one game.
        own = [
            name for name, id in subject.items() if name == "game" or visit.id_in_query(name) == id
        ]
        self.form = filter_form(visit, without=own)
        self.scope = Scope.filtered(visit.group, self.form.filters)
        self.links = Links(visit.group, self.form.filters.chosen).narrowed(**subject)
        self.reading = Reading.of(visit.request, [visit.group.pk], visit.member.player)

    def section(self, template: str, **context: Any) -> SafeString:
        """A card for `render`'s `sections`, from a template that need know nothing of the page."""
        shared = {
            "group": self.visit.group,
            "directory": self.visit.directory,
            "reading": self.reading,
        }
        return render_to_string(template, {**shared, "plays_url": self.links.plays(), **context})

    def render(
        self,
        template: str,
        charts: Iterable[Chart | None] = (),
        more_charts: Iterable[Chart | None] = (),
        **context: Any,
    ) -> HttpResponse:
        """`more_charts` are folded away until they are asked for."""
        context.setdefault("plays_url", self.links.plays())
        shown, folded = list(filter(None, charts)), list(filter(None, more_charts))
        pictured = (row.game for chart in (*shown, *folded) for row in chart.rows)
        self.visit.directory.expect(games=pictured)
        return self.visit.render(
            f"analytics/{template}.html",
            charts=shown,
            more_charts=folded,
            reading=self.reading,
            filter_form=self.form,
            catching_up=self.behind,
            **context,
        )
