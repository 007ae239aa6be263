"""What there is to say about a game."""

from collections.abc import Iterator

from django.template.defaultfilters import floatformat
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.dashboards.counts.advantages import Advantage
from analytics.dashboards.counts.game import GameFigures
from analytics.dashboards.counts.scores import Records
from analytics.web.links import Links
from analytics.web.sentence import Said, about, listed, out_of, record

WORTH_ASKING = 5
"""With fewer plays than this, even "it may be luck" says too much."""


def of_game(figures: GameFigures, links: Links, in_scenarios: bool = False) -> Iterator[Said]:
    """A game that is played `in_scenarios` is not beaten by one win."""
    if figures.champions:
        best = next(each for each in figures.players if each.name in figures.champions)
        said = ngettext(
            "%(names)s is the champion, having won %(share)s.",
            "%(names)s share the title, each having won %(share)s.",
            len(figures.champions),
        )
        share = out_of(best.competitive_wins, best.competitive_plays)
        yield Said("👑", said % {"names": listed(figures.champions), "share": share})
    if figures.cooperative_plays:
        share = out_of(figures.cooperative_wins, figures.cooperative_plays)
        if in_scenarios:
            said = _("You have won %(share)s attempts at its scenarios.")
        else:
            said = _("You have beaten the game %(share)s times.")
        yield Said("🤝", said % {"share": share}, links.cooperative())
    for player in figures.players:
        if player.better_than_chance:
            wins = record(player.competitive_wins, player.competitive_plays, player.expected_wins)
            said = _("%(name)s wins it more than luck can explain: %(record)s.")
            words = {"name": player.name, "record": wins}
            yield Said("🏆", said % words, links.competitive(player=player.id))
    yield from _scores(figures, links)
    if figures.champions == [] and not figures.cooperative_plays:
        yield Said("👑", _("No champion yet: the title takes three plays and a win."))
    yield from _advantages(figures)
    timed = [size for size in figures.table_sizes if size.timed_plays and size.players]
    if len(timed) > 1:
        said = _("Allow %(few)d minutes for a table of %(small)d, and %(many)d for %(large)d.")
        small = {"few": timed[0].average_minutes, "small": timed[0].players}
        large = {"many": timed[-1].average_minutes, "large": timed[-1].players}
        yield Said("⏱️", said % (small | large))


def main_records(figures: GameFigures) -> Records | None:
    """For tables of every size, in the way that the game is mostly scored."""
    overall = (each for each in figures.records if each.players is None)
    return max(overall, key=lambda each: each.scores, default=None)


def _scores(figures: GameFigures, links: Links) -> Iterator[Said]:
    if not (scores := main_records(figures)):
        return
    words = {"score": floatformat(scores.best.score, -2), "name": scores.best.name or _("a guest")}
    said = _("The score to beat is %(score)s, by %(name)s.") % words
    if scores.average_winning is not None and scores.average_winning != scores.best.score:
        usual = _("Winners average %(score)s.") % {"score": about(scores.average_winning)}
        said = f"{said} {usual}"
    yield Said("🎯", said, reverse("play", args=[links.group.uuid, scores.best.play]))


def _advantages(figures: GameFigures) -> Iterator[Said]:
    for emoji, kinds in (("🪑", figures.seats), ("🎭", figures.roles)):
        for each in kinds:
            if each.clear:
                said = _("An advantage for %(name)s: %(record)s.")
                yield Said(emoji, said % {"name": each.name, "record": _record(each)})
    first = figures.seats[0] if figures.seats else None
    if first and first.seats >= WORTH_ASKING and not any(seat.clear for seat in figures.seats):
        said = _("No seat is clearly better. Going first: %(record)s.")
        yield Said("🪑", said % {"record": _record(first)})
    if (most := figures.experience.most_experienced) and most.seats >= WORTH_ASKING:
        if most.clear:
            said = _("Experience pays. For whoever had played it most: %(record)s.")
        else:
            said = _(
                "No clear sign that experience pays. For whoever had played it most: %(record)s."
            )
        yield Said("🎓", said % {"record": _record(most)})


def _record(each: Advantage) -> str:
    return record(each.wins, each.seats, each.expected_wins)
