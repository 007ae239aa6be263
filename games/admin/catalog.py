"""Every game: the list, the form, and deleting."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import NestedObjects
from django.db import router, transaction
from django.db.models import Q, QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.bgg import refresh_from_bgg
from games.admin.bulk import GameList
from games.admin.game_form import (
    FIELDSETS,
    GameForm,
    NameInline,
    RoleInline,
    RuleLinkInline,
    VariantInline,
    cover_from,
)
from games.admin.searching import GamePicker
from games.admin.worklist import chosen_keys, link_button, side_by_side
from games.curation import history
from games.curation.batches import BATCH, in_batches
from games.curation.merging import standing_merges, with_merged
from games.curation.review import LIBRARY_HAS_IT, UNANSWERED, WAITING
from games.models import Cover, Game, Sheet
from games.plumbing.chunks import chunks


class Standing(admin.SimpleListFilter):
    title, parameter_name = _("standing"), "standing"
    KINDS = {
        "listed": (_("In the catalog"), Q(listed=True)),
        "curated": (_("Curated"), Q(listed=True, curated=True)),
        "library": (_("From the library"), Q(listed=True, fame__isnull=False)),
        "waiting": (_("Waiting for review"), WAITING),
        "known": (_("Private, but the library has it"), UNANSWERED & Q(LIBRARY_HAS_IT)),
        "private": (_("Left private"), Q(listed=False, left_private=True, merged_into=None)),
        "merged": (_("Merged"), Q(merged_into__isnull=False)),
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(kind, words) for kind, (words, _which) in self.KINDS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        kind = self.KINDS.get(self.value() or "")
        return queryset.filter(kind[1]) if kind else queryset


@admin.register(Game)
class GameAdmin(GameList):
    form, fieldsets = GameForm, FIELDSETS
    inlines = (NameInline, RoleInline, VariantInline, RuleLinkInline)
    readonly_fields = ("shown_cover", "score_sheets")
    autocomplete_fields = ("designers", "mechanics", "categories")
    prepopulated_fields = {"slug": ("name",)}
    list_display = ("name", "year", "standing", "scoring", "bgg_id")
    list_filter = (Standing, "is_expansion", "traits", "scoring", "categories")
    list_per_page = 50
    actions = ("edit_together", "merge", "approve", "leave_private", refresh_from_bgg)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).annotate(library_has_it=LIBRARY_HAS_IT)

    @admin.display(description=_("standing"))
    def standing(self, game: Game) -> str:
        if game.listed:
            kind = "curated" if game.curated else "listed" if game.fame is None else "library"
        elif game.merged_into_id or game.left_private:
            kind = "merged" if game.merged_into_id else "private"
        else:
            kind = "known" if vars(game)["library_has_it"] else "waiting"
        return str(Standing.KINDS[kind][0])

    @admin.display(description=_("cover"))
    def shown_cover(self, game: Game) -> str:
        if not game.cover_url:
            return gettext("None yet")
        return format_html('<img class="box-cover" src="{}" alt="{}">', game.cover_url, game.name)

    @admin.display(description=_("score sheets"))
    def score_sheets(self, game: Game) -> str:
        if not game.pk:
            return gettext("Save the game first.")
        links = [
            (reverse("admin:games_sheet_change", args=[sheet.pk]), sheet.name)
            for sheet in Sheet.objects.filter(game__in=with_merged(game))
        ]
        links.append(
            (f"{reverse('admin:games_sheet_add')}?game={game.pk}", gettext("Add a sheet…"))
        )
        return side_by_side(link_button(*link) for link in links)

    def get_urls(self) -> list[URLPattern]:
        picker = self.admin_site.admin_view(GamePicker.as_view(admin_site=self.admin_site))
        return [path("pick/", picker, name="games_game_pick"), *super().get_urls()]

    def get_view_on_site_url(self, obj: Game | None = None) -> str | None:
        return obj.get_absolute_url() if obj and obj.listed else None

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        game = self.get_object(request, object_id)
        if game and game.merged_into and self.has_view_permission(request):
            text = gettext("%(game)s was merged into this game. Undo the merge to edit it.")
            self.message_user(request, text % {"game": game}, messages.WARNING)
            survivor = reverse("admin:games_game_change", args=[game.merged_into.pk])
            return HttpResponseRedirect(survivor)
        return super().change_view(request, object_id, *args, **kwargs)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if upload := request.FILES.get("new_cover"):
            cover_from(upload)  # before Django's transaction, which on SQLite stops all logging
        return super().changeform_view(request, *args, **kwargs)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        query = urlencode({"game__id__exact": object_id})
        return HttpResponseRedirect(f"{reverse('admin:games_gamechange_changelist')}?{query}")

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        form.before = history.describe([obj.pk] if change else [])
        obj.curated |= not change
        obj.left_private |= not change and not obj.listed
        obj.save()
        Cover.objects.filter(game=None).delete()
        if not change:
            history.note_existence(obj, request.user.pk, exists=True)
            form.before = {obj.pk: history.blank_game()}

    def save_related(
        self, request: HttpRequest, form: ModelForm[Game], formsets: Any, change: bool
    ) -> None:
        super().save_related(request, form, formsets, change)
        history.record_since(vars(form)["before"], request.user.pk)

    def get_deleted_objects(
        self, objs: Sequence[Game] | QuerySet[Game], request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Django would list the rows that protect a game, and they carry groups' own words."""
        keys = chosen_keys(objs) if isinstance(objs, QuerySet) else [game.pk for game in objs]
        names, why, sheets = list[str](), list[str](), 0
        for some in chunks(keys, BATCH):
            games = Game.objects.filter(pk__in=some)
            names += map(str, games)
            why += _reasons_to_keep(games)
            sheets += Sheet.objects.filter(game__in=games).count()
        count = {str(self.opts.verbose_name_plural): len(names)}
        if sheets:
            count[gettext("score sheets")] = sheets
        return names, count, set(), why

    def delete_model(self, request: HttpRequest, obj: Game) -> None:
        self.delete_queryset(request, Game.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        for batch in in_batches(chosen_keys(queryset)):
            with transaction.atomic():
                games = Game.objects.filter(pk__in=batch)
                for game in games:
                    history.note_existence(game, request.user.pk, exists=False)
                games.delete()


def _reasons_to_keep(games: QuerySet[Game]) -> list[str]:
    collector = NestedObjects(using=router.db_for_write(Game))
    collector.collect(list(games))
    used = {getattr(row, "game_id", None) for row in collector.protected}
    merges = standing_merges()
    merged = games.filter(Q(pk__in=merges.values("game")) | Q(pk__in=merges.values("into")))
    why = dict.fromkeys(merged, gettext("%s is part of a merge. Undo that first."))
    text = gettext("%s has plays, or a group keeps it. Merge it, or leave it private.")
    why |= {game: text for game in games if game.pk in used}
    return [each % game for game, each in why.items()]
