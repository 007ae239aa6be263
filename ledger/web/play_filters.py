"""One set of filters for the history, the statistics and the API."""

import datetime as dt
from collections.abc import Callable
from typing import Any, ClassVar

import django_filters as filters
from django import forms
from django.db.models import Q, QuerySet, TextChoices
from django.utils.translation import gettext_lazy as _

from games.catalog.browsing import WholeNumberFilter
from games.models import Game
from games.search.matching import LONGEST_TEXT
from ledger.models import Play, Player, Season, Sitting

Plays = QuerySet[Play]
MOST_PLAYERS = 20


class RepeatedInput(forms.TextInput):
    """A browser repeats the parameter for each choice."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return ",".join(data.getlist(name)) if hasattr(data, "getlist") else data.get(name)


class PlayersField(forms.CharField):
    """Ids with commas between them. It stays one text, so that it goes into a link as it is."""

    widget = RepeatedInput

    def clean(self, value: Any) -> str:
        texts = filter(None, super().clean(value).split(","))
        ids = dict.fromkeys(str(forms.UUIDField().clean(text.strip())) for text in texts)
        if len(ids) > MOST_PLAYERS:
            raise forms.ValidationError(_("Pick %d players at most.") % MOST_PLAYERS)
        return ",".join(ids)


class PlayersFilter(filters.CharFilter):
    field_class = PlayersField


class PairField(PlayersField):
    def clean(self, value: Any) -> str:
        if (ids := super().clean(value)) and ids.count(",") != 1:
            raise forms.ValidationError(_("Pick two different players."))
        return ids


class PairFilter(filters.CharFilter):
    field_class = PairField


class Counted(TextChoices):
    PLAYS = "plays", _("Counted plays")
    COMPETITIVE = "competitive", _("Competitive plays")
    COOPERATIVE = "cooperative", _("Cooperative plays")
    TIMED = "timed", _("Timed plays")
    FORECAST = "forecast", _("Plays that forecasts are judged on")


class PlayFilter(filters.FilterSet):
    since = filters.DateFilter("day", "gte", label=_("From"))
    until = filters.DateFilter("day", "lte", label=_("To"))
    year = WholeNumberFilter("day", "year", label=_("Year"), min_value=1, max_value=dt.MAXYEAR)
    game = filters.UUIDFilter("game", label=_("Game"), method="of_game")
    expansion = filters.UUIDFilter("expansions", label=_("Expansion"), method="of_game")
    player = filters.UUIDFilter(label=_("Player"), method="with_player")
    rival = filters.UUIDFilter(label=_("Also at the table"), method="with_player")
    with_players = PlayersFilter(
        label=_("At the table"),
        method="with_all",
        help_text=_("Players’ ids, with commas between them. All of them had a seat."),
    )
    players = WholeNumberFilter("seat_count", label=_("Player count"), min_value=0, max_value=999)
    place = filters.UUIDFilter("night__place__uuid", label=_("Place"))
    tag = filters.UUIDFilter("labels__uuid", label=_("Tag"))
    variant = filters.UUIDFilter("labels__uuid", label=_("Variant"))
    night = filters.UUIDFilter("night__uuid", label=_("Night"))
    season = filters.UUIDFilter(label=_("Season"), method="in_season")
    status = filters.ChoiceFilter(label=_("Status"), choices=Play.Status.choices)

    FINDING_VOIDED: tuple[str, ...] = ("status",)

    def of_game(self, plays: Plays, field: str, id: Any) -> Plays:
        """An old link may name a game that has been merged into another since."""
        survivor = Game.objects.filter(uuid=id).values_list("merged_into__uuid", flat=True).first()
        return plays.filter(**{f"{field}__uuid": survivor or id})

    def with_player(self, plays: Plays, field: str, player: Any) -> Plays:
        # The players are found first, or the database would go through every sitting.
        # With an OR, PostgreSQL would expect most players to fit, and look for them at each play.
        players = Player.objects.order_by().values("pk")
        same = players.filter(uuid=player).union(players.filter(counts_as__uuid=player), all=True)
        return plays.filter(pk__in=Sitting.objects.filter(player__in=same).values("play"))

    def with_all(self, plays: Plays, field: str, players: str) -> Plays:
        for player in players.split(","):
            plays = self.with_player(plays, field, player)
        return plays

    def in_season(self, plays: Plays, field: str, id: Any) -> Plays:
        found = plays.none()
        # An installation may hold a group twice, and so two seasons of one id.
        for season in Season.objects.filter(uuid=id).select_related("group"):
            found |= plays & season.plays()
        return found

    @property
    def chosen(self) -> dict[str, Any]:
        """The filters in use, with their values."""
        form: forms.Form = self.form
        cleaned = form.cleaned_data if self.is_bound and self.errors is not None else {}
        return {name: value for name, value in cleaned.items() if value not in (None, "")}

    def filter_queryset(self, plays: Plays) -> Plays:
        """Voided plays are found only by asking for them."""
        if self.chosen.keys().isdisjoint(self.FINDING_VOIDED):
            plays = plays.exclude(status=Play.Status.VOIDED)
        found: Plays = super().filter_queryset(plays)
        return found


class CountedFilter(PlayFilter):
    """For a list of plays, which unlike the statistics also holds those that do not count."""

    counted = filters.ChoiceFilter(
        label=_("Only"),
        choices=Counted.choices,
        method="as_counted",
        help_text=_("The plays that the statistics count, or those of one kind."),
    )

    find: ClassVar[Callable[[Plays, str, dict[str, Any]], Plays]]
    """Set by the layer above, which alone knows what it has counted."""

    def as_counted(self, plays: Plays, name: str, value: Any) -> Plays:
        return CountedFilter.find(plays, name, self.chosen)


class ListFilter(CountedFilter):
    """For a group's list of plays. With these, a figure can link to exactly its own."""

    opponents = PairFilter(
        label=_("Head to head"),
        method="as_counted",
        help_text=_("Two players’ ids, with a comma between them. One finished above the other."),
    )
    teammates = PairFilter(
        label=_("As a team"),
        method="as_counted",
        help_text=_("Two players’ ids, with a comma between them. They competed as a team."),
    )
    role = filters.UUIDFilter("labels__uuid", label=_("Role"))
    campaign = filters.UUIDFilter("campaign__uuid", label=_("Campaign"))
    challenge = filters.UUIDFilter(label=_("Challenge"), method="as_counted")
    evening = filters.DateFilter(label=_("Evening"), method="of_evening")
    q = filters.CharFilter(
        label=_("Search"),
        method="with_words",
        max_length=LONGEST_TEXT,
        help_text=_("Words from a play’s game, players, place, date, notes, tags or roles."),
    )

    search: ClassVar[Callable[[Plays, str], Plays]]
    """Set to the search box's own, which is on a higher floor."""

    def with_words(self, plays: Plays, field: str, text: str) -> Plays:
        return ListFilter.search(plays, text)

    def of_evening(self, plays: Plays, field: str, day: dt.date) -> Plays:
        return plays.filter(Q(night__day=day) | Q(night__day=None, day=day))
