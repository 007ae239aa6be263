"""Curating the catalog."""

from django import forms
from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.engines.registry import ENGINES
from games.models import Category, CategoryName, Designer, Game, GameName, Mechanic


class GameNameInline(admin.TabularInline[GameName, Game]):
    model = GameName
    extra = 1


class CategoryNameInline(admin.TabularInline[CategoryName, Category]):
    model = CategoryName
    extra = 1


class GameForm(forms.ModelForm[Game]):
    engine_slug = forms.ChoiceField(
        label=_("Engine"),
        required=False,
        choices=lambda: [("", _("None")), *((slug, slug) for slug in ENGINES)],
    )


@admin.register(Game)
class GameAdmin(admin.ModelAdmin[Game]):
    form = GameForm
    inlines = (GameNameInline,)
    list_display = ("name", "year", "scoring", "listed", "engine_slug")
    list_filter = ("listed", "categories", "scoring", "cooperative")
    search_fields = ("name", "other_names__name", "designers__name")
    autocomplete_fields = ("designers", "mechanics", "categories")
    prepopulated_fields = {"slug": ("name",)}
    fieldsets = (
        (None, {"fields": ("name", "slug", "listed", "summary", "categories", "mechanics")}),
        (
            _("On the box"),
            {
                "fields": (
                    "designers",
                    ("year", "bgg_id"),
                    ("min_players", "max_players"),
                    ("min_minutes", "max_minutes"),
                    ("min_age", "weight"),
                    ("text_dependence", "is_expansion"),
                )
            },
        ),
        (
            _("Logging"),
            {
                "description": _("Defaults for new plays. Logged results never change."),
                "fields": ("scoring", "cooperative", "uses_teams", "engine_slug"),
            },
        ),
    )


@admin.register(Category)
class CategoryAdmin(admin.ModelAdmin[Category]):
    inlines = (CategoryNameInline,)
    search_fields = ("name",)
    prepopulated_fields = {"slug": ("name",)}


@admin.register(Designer, Mechanic)
class NamedAdmin(admin.ModelAdmin[Designer | Mechanic]):
    search_fields = ("name",)
