"""The score race of one play."""

from typing import Any

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.story.moments import Story, lasting_lead, story_of
from analytics.web import chart_shapes
from analytics.web.chart_shapes import QUIET, Chart, Row, Series, player_colour
from games.engines.decimals import score_text
from games.engines.sheet.race import Stage, race
from ledger.models import Play
from ledger.store.directory import Directory
from ledger.store.history import history_of

THOUSANDTHS = 1000


def score_race(play: Play, directory: Directory) -> dict[str, Any]:
    """What `_story.html` needs. There is no chart where nothing has been written."""
    history, seats = history_of(play), directory.occupants(play.snapshot.seats)
    replay, words = history.replay, directory.wording(history)
    sides, stages = replay.start.sides, race(replay.start, replay.steps)
    if len(stages) < 3:
        return {}
    names = [" & ".join(seats[seat].name for seat in side) for side in sides]
    firsts = (seats[side[0]].player for side in sides)
    colours = [player_colour(who.colour) if who else QUIET for who in firsts]
    lines = [
        Series(name, [float(stage.totals[side]) for stage in stages], colours[side])
        for side, name in enumerate(names)
    ]
    labels = [words.text(stage.name) for stage in stages]
    rows = [Row([name, *map(score_text, s.totals)]) for name, s in zip(labels, stages, strict=True)]
    figure = chart_shapes.lines(range(len(stages)), lines)
    note = _("The totals as they grew. Tap the chart to see the sheet then.")
    sign = -1 if replay.start.sheet.scoring == "lowest" else 1
    standings = [tuple(int(sign * THOUSANDTHS * total) for total in s.totals) for s in stages]
    won = frozenset(n for n, side in enumerate(sides) if side[0] in play.snapshot.winners)
    is_race = len(sides) > 1 and replay.start.sheet.scoring != "no_points"
    story = story_of(standings, won, False)
    return {
        "chart": Chart(_("The score race"), note, figure, ["", *names], rows),
        "told": _told(story, won, stages, labels, names) if is_race else [],
        "stops": " ".join(str(stage.moves) for stage in stages),
    }


def _told(
    story: Story, won: frozenset[int], stages: list[Stage], labels: list[str], names: list[str]
) -> list[tuple[str, int | None]]:
    """Sentences, each with the move that it is about. An entry's number means nothing aloud."""
    count = len(story.lead_changes)
    lead = ngettext(
        "The lead changed once: %(name)s took it at “%(stage)s”.",
        "The lead changed %(count)d times; %(name)s took it last, at “%(stage)s”.",
        count,
    )
    sentences = [
        (lead, lasting_lead(story, won)),
        (_("%(name)s won from %(size)s behind, at “%(stage)s”."), story.comeback),
    ]
    told: list[tuple[str, int | None]] = []
    for text, moment in sentences:
        if moment and stages[moment.after].name.code != "stage.entry":
            size, name = floatformat(abs(moment.size) / THOUSANDTHS, -1), names[moment.seat or 0]
            said = {"count": count, "name": name, "size": size, "stage": labels[moment.after]}
            told.append((text % said, stages[moment.after].moves))
    return told
