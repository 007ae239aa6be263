"""The filter panel over the history and the dashboards. Its state is the URL."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from ledger.models import Label, Play
from ledger.pages.visit import Visit
from ledger.plays.filters import PlayFilter


@dataclass(frozen=True)
class Menu:
    name: str
    label: str
    options: list[tuple[str, str]]
    chosen: str


@dataclass(frozen=True)
class FilterForm:
    filters: PlayFilter
    menus: list[Menu]

    @property
    def in_use(self) -> list[str]:
        named = {menu.name: dict(menu.options).get(menu.chosen) for menu in self.menus}
        return [
            f"{self.filters.form[name].label}: {named.get(name) or value}"
            for name, value in self.filters.chosen.items()
        ]


def filter_form(visit: Visit, without: Collection[str] = (), statuses: bool = False) -> FilterForm:
    group, directory = visit.group, visit.directory
    filters = PlayFilter(visit.request.GET, group.play_set.all())
    plays = group.play_set.order_by()
    expansions = set(group.groupgame_set.filter(expanded_plays__isnull=False).values_list("uuid"))
    people = [(p.uuid, p.name) for p in directory.players_by_key.values() if p.counts_as_id == p.pk]
    labels = list(group.label_set.exclude(kind__in=[Label.Kind.ROLE, Label.Kind.BOT]))
    seat_counts = sorted(plays.values_list("seat_count", flat=True).distinct())
    options: dict[str, list[tuple[object, object]]] = {
        "game": [(id, game.name) for id, game in directory.games.items()],
        "player": [*people],
        "rival": [*people] if "rival" in filters.chosen or "player" in without else [],
        "players": [(count, count) for count in seat_counts],
        **{
            kind: [(label.uuid, label.text) for label in labels if label.kind == kind]
            for kind in ("place", "tag", "variant")
        },
        "expansion": [(id, g.name) for id, g in directory.games.items() if (id,) in expansions],
        "status": [*Play.Status.choices] if statuses else [],
    }
    menus = [
        Menu(
            name,
            str(filters.form[name].label),
            [("", _("Any")), *((str(value), str(text)) for value, text in choices)],
            str(filters.chosen.get(name, "")),
        )
        for name, choices in options.items()
        if choices and name not in without
    ]
    return FilterForm(filters, menus)
