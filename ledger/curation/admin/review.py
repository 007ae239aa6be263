"""The review queue."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.admin.bulk import GameList
from games.admin.worklist import (
    Worklist,
    chosen_keys,
    game_card,
    link_button,
    merge_url,
    row_button,
    side_by_side,
)
from games.curation.review import WAITING, likely_matches
from games.models import Game, GameToReview
from ledger.curation.merging import link_by_bgg_id


@admin.register(GameToReview)
class ReviewAdmin(Worklist[Game], GameList):
    introduction = _(
        "Members typed or imported these games, and only their own groups see them. Link one to "
        "the game that it is, approve it for every group, or leave it private."
    )
    when_empty = _("No game is waiting for review.")
    list_display = ("game", "link", "answers")
    actions = ("link_by_id", "approve", "leave_private", "edit_together")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).filter(WAITING).prefetch_related("designers")

    @admin.display(description=_("game"), ordering="search_key")
    def game(self, game: Game) -> str:
        return game_card(game)

    @admin.display(description=_("in the catalog already?"))
    def link(self, game: Game) -> str:
        buttons = []
        for place, match in enumerate(likely_matches(game)):
            text = gettext("Link to %(game)s") % {"game": match.name_and_year}
            buttons.append(link_button(merge_url(game, match, "review"), text, main=place == 0))
        other = gettext("Link to another…") if buttons else gettext("Link to a game…")
        return side_by_side([*buttons, link_button(merge_url(game, back="review"), other)])

    @admin.display(description=_("if not"))
    def answers(self, game: Game) -> str:
        approve = row_button(game, "approve", gettext("Approve"))
        return side_by_side([approve, row_button(game, "leave_private", gettext("Leave private"))])

    @admin.action(description=_("Link by BoardGameGeek id"), permissions=["change"])
    def link_by_id(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        count = link_by_bgg_id(chosen_keys(games), request.user.pk)
        text = ngettext(
            "%d game had the id of one game in the catalog, and now counts as that game.",
            "%d games had the id of one game in the catalog, and now count as that game.",
            count,
        )
        self.message_user(request, text % count)
