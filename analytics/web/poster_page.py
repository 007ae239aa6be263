"""The members' page of a poster, and what a link to it would show."""

import datetime as dt
import json
from typing import Annotated, Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpResponse, QueryDict
from msgspec import Meta, Struct
from msgspec.structs import replace

from analytics.projection.refresh import is_catching_up
from analytics.web.poster import Outlook, Poster
from analytics.web.shortlist import Reading
from games.engines.contract import plain
from ledger.plays.filter_form import filter_form_for
from ledger.web.visit import Visit


class Subject(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What `SharedLink.subject` holds."""

    id: UUID | None = None
    year: Annotated[int, Meta(ge=1, le=dt.MAXYEAR)] | None = None
    player: UUID | None = None
    filters: str = ""
    """As in the page's address."""


class PosterPage:
    """A members' page that can be sent on. `without` names the filters that it stands for."""

    def __init__(self, visit: Visit, *without: str, whole: bool = False) -> None:
        """A `whole` page has rules of its own for which plays count, and so takes no filter."""
        self.visit, self.behind = visit, is_catching_up(visit.group)
        form = filter_form_for(
            visit.directory, QueryDict() if whole else visit.request.GET, without
        )
        self.reading = Reading.of(visit.request, [visit.group.pk], visit.member.player)
        self.outlook = Outlook(visit.directory, form, self.reading)
        self.filter_form = None if whole else form

    def render(
        self, template: str, poster: Poster, page: str, subject: Subject, **context: Any
    ) -> HttpResponse:
        subject = replace(subject, filters=urlencode(self.outlook.form.filters.chosen))
        return self.visit.render(
            f"analytics/{template}.html",
            poster=poster,
            picture=plain(poster.without_links()),
            link_body=json.dumps({"page": page, "subject": plain(subject)}),
            shareable=(self.visit.directory, page, subject),
            filter_form=self.filter_form,
            reading=self.reading,
            catching_up=self.behind,
            **context,
        )
