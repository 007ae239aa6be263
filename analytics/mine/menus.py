"""What the filters of "My plays" offer, over all of an account's groups."""

from collections import Counter
from itertools import islice

from django.urls import reverse

from analytics.mine.history import History
from analytics.sums.definitions.seats import MONTHS, PAIRS, PLAYER_GAMES
from games.search.matching import Query, best_first
from ledger.models import GroupGame, Label, Player
from ledger.plays.choices import LIKELIEST, Offer, Options
from ledger.store.lookups import SMALL
from ledger.web.play_filters import Counted

SEARCHED = ("game", "with_players")
"""The filters that can have thousands of options."""


def options_of(history: History) -> dict[str, Options]:
    """From the stored sums and the latest plays, so that a long history is not read."""
    mine, games, company = history.sums(), Counter[GroupGame](), Counter[int | None]()
    years = set[int]()
    for player, sums in mine.items():
        for row in sums[PLAYER_GAMES]:
            if game := history.games.get(row.game):
                games[game] += row.plays
        company.update({pair.other: pair.plays for pair in sums[PAIRS] if pair.other != player.pk})
        years.update(month.month.year for month in sums[MONTHS] if month.month)
    others = Player.objects.filter(pk__in=filter(None, company))
    rows = sorted(
        others.values_list("pk", "uuid", "name", "group__name"), key=lambda r: -company[r[0]]
    )
    labels = list(Label.objects.filter(group__in=[sums.scope.group for sums in mine.values()]))
    several = len(history.players) > 1
    return {
        "group": {str(m.group.uuid): m.group.name for m in history.memberships if m.player},
        "year": {str(year): str(year) for year in sorted(years, reverse=True)},
        "game": {str(game.uuid): game.name for game, _plays in games.most_common()},
        "with_players": {
            str(id): f"{name} ({group})" if several else name for _key, id, name, group in rows
        },
        "counted": {value: str(text) for value, text in Counted.choices},
        **{
            kind: {
                text: text
                for text in {
                    each.folded: each.text for each in labels if each.kind == kind
                }.values()
            }
            for kind in ("place", "tag", "variant")
        },
    }


def offer_of(name: str, options: Options) -> Offer:
    if name not in SEARCHED or len(options) <= SMALL:
        return Offer(options)
    likeliest = dict(islice(options.items(), LIKELIEST))
    return Offer(likeliest, len(options) - LIKELIEST, f"{reverse('api-my-names')}?filter={name}")


def find_among(options: Options, text: str, limit: int) -> Offer:
    """The best fits first and, of those that fit alike, the most played."""
    ids, query = list(options), Query(text)
    if query.key:
        fits = query.fits(enumerate(options.values()))
        ids = [ids[number] for number in best_first(dict(sorted(fits.items())))]
    return Offer({id: options[id] for id in ids[:limit]}, len(ids[limit:]))
