"""Finding listed games, for the pages and the API alike."""

import django_filters as filters
from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from games.models import Category, Game, GameName
from games.names import search_key


class WholeNumberFilter(filters.NumberFilter):
    field_class = forms.IntegerField


def listed_games() -> QuerySet[Game]:
    related = ("other_names", "designers", "mechanics", "categories")
    return Game.objects.filter(listed=True).prefetch_related(*related)


class GameFilter(filters.FilterSet):
    q = filters.CharFilter(label=_("Name"), method="named")
    category = filters.ModelChoiceFilter(
        label=_("Category"),
        field_name="categories",
        to_field_name="slug",
        queryset=Category.objects.all(),
        empty_label=_("Any"),
    )
    players = WholeNumberFilter(label=_("Players"), method="seats", min_value=1, max_value=999)
    minutes = WholeNumberFilter(
        label=_("Minutes at most"),
        field_name="min_minutes",
        lookup_expr="lte",
        min_value=1,
        max_value=9999,
    )

    def named(self, games: QuerySet[Game], field: str, text: str) -> QuerySet[Game]:
        key = search_key(text)
        others = GameName.objects.filter(search_key__contains=key).values("game")
        return games.filter(Q(search_key__contains=key) | Q(pk__in=others))

    def seats(self, games: QuerySet[Game], field: str, count: int) -> QuerySet[Game]:
        return games.filter(min_players__lte=count, max_players__gte=count)
