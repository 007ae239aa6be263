"""The duplicate finder."""

from typing import Any

from django.contrib import admin
from django.db.models import Max, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.admin.worklist import (
    Worklist,
    game_card,
    link_button,
    merge_url,
    row_button,
    side_by_side,
)
from games.curation.duplicates import find_duplicates, open_lookalikes
from games.models import Game, GameChange, Lookalike


class Answer(admin.SimpleListFilter):
    title, parameter_name = _("answer"), "dismissed"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("1", _("Not duplicates"))]

    def choices(self, changelist: Any) -> Any:
        unanswered, *others = super().choices(changelist)
        return [unanswered | {"display": _("None yet")}, *others]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Lookalike]) -> QuerySet[Lookalike]:
        return queryset.filter(dismissed=bool(self.value()))


@admin.register(Lookalike)
class LookalikeAdmin(Worklist[Lookalike]):
    introduction = _(
        "Games that share a BoardGameGeek id, a name in any language, or a name but for one slip. "
        "Games with different BoardGameGeek ids are taken to be different."
    )
    when_empty = _("No game seems to be in the catalog twice.")
    change_list_template = "admin/games/duplicates.html"
    list_display = ("first", "second", "reason", "answers")
    list_filter = (Answer, "reason")
    actions = ("tell_apart", "reconsider")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Lookalike]:
        pairs = open_lookalikes().select_related("game", "other")
        return pairs.prefetch_related("game__designers", "other__designers")

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """A large catalog takes seconds to search, so that waits for a new game or a new name."""
        renames = GameChange.objects.filter(field__in=["name", "other_names", "bgg_id", "listed"])
        state = [rows.aggregate(last=Max("pk"))["last"] for rows in (Game.objects.all(), renames)]
        is_asked = "look_again" in request.POST
        is_stale = request.session.get("duplicates_as_of") != state
        if (is_asked or is_stale) and self.has_view_permission(request):
            find_duplicates()
            request.session["duplicates_as_of"] = state
        if is_asked:
            return HttpResponseRedirect(request.path)
        return super().changelist_view(request, extra_context)

    @admin.display(description=_("game"))
    def first(self, pair: Lookalike) -> str:
        return game_card(pair.game)

    @admin.display(description=_("may be"))
    def second(self, pair: Lookalike) -> str:
        return game_card(pair.other)

    @admin.display(description=_("answer"))
    def answers(self, pair: Lookalike) -> str:
        if pair.dismissed:
            return row_button(pair, "reconsider", gettext("Reconsider"))
        merge = link_button(
            merge_url(pair.game, pair.other, "duplicates"), gettext("Merge…"), main=True
        )
        return side_by_side([merge, row_button(pair, "tell_apart", gettext("Not duplicates"))])

    @admin.action(description=_("Not duplicates"), permissions=["change"])
    def tell_apart(self, request: HttpRequest, pairs: QuerySet[Lookalike]) -> None:
        count = pairs.update(dismissed=True)
        text = ngettext(
            "%d pair will not come up again.", "%d pairs will not come up again.", count
        )
        self.message_user(request, text % count)

    @admin.action(description=_("Reconsider"), permissions=["change"])
    def reconsider(self, request: HttpRequest, pairs: QuerySet[Lookalike]) -> None:
        count = pairs.update(dismissed=False)
        text = ngettext("%d pair is back on the list.", "%d pairs are back on the list.", count)
        self.message_user(request, text % count)
