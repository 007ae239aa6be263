"""Draw the story of a play, and tell it."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.charts import drawing
from analytics.charts.drawing import QUIET, Chart, Row, Series, player_colour
from analytics.story import Story
from ledger.directory import Occupant


def story_chart(story: Story, seats: dict[int, Occupant], unit: str, together: bool) -> Chart:
    names = _names(story, seats)
    lines = [
        Series(
            _("Everyone") if together else name,
            [row[seat] for row in story.standings],
            player_colour(None) if together else _colour(seats[seat]),
        )
        for seat, name in names.items()
    ]
    rows = [
        Row([after, *(line.values[after] for line in lines)])
        for after, row in enumerate(story.standings)
        if not after or row != story.standings[after - 1]
    ]
    figure = drawing.lines(range(len(story.standings)), lines, steps=True)
    note = _("%(unit)s, after each move. Tap the chart to see the table then.") % {"unit": unit}
    return Chart(_("How it went"), note, figure, [_("Move"), *(s.name for s in lines)], rows)


def told(story: Story, seats: dict[int, Occupant], together: bool) -> list[tuple[str, int | None]]:
    """Sentences, each with the move that it is about."""
    lines: list[tuple[str, int | None]] = []
    names = _names(story, seats)
    if story.lead_changes:
        last, count = story.lead_changes[-1], len(story.lead_changes)
        text = ngettext(
            "The lead changed once, when %(name)s took it at move %(move)d.",
            "The lead changed %(count)d times; %(name)s took it last, at move %(move)d.",
            count,
        )
        name = names[last.seat or 0]
        lines.append((text % {"count": count, "name": name, "move": last.after}, last.after))
    elif not together:
        lines.append((_("The lead never changed hands."), None))
    if swing := story.biggest_swing:
        who = _("everyone") if swing.seat is None else names[swing.seat]
        text = _("The biggest swing was move %(move)d: %(size)+d for %(name)s.")
        lines.append((text % {"move": swing.after, "size": swing.size, "name": who}, swing.after))
    if low := story.comeback:
        if low.seat is None:
            text = _("You won after being set back by %(size)d, at move %(move)d.")
        else:
            text = _("%(name)s won from %(size)d behind, at move %(move)d.")
        name = names[low.seat or 0]
        lines.append((text % {"name": name, "size": low.size, "move": low.after}, low.after))
    return lines


def _names(story: Story, seats: dict[int, Occupant]) -> dict[int, str]:
    return {side[0]: " & ".join(seats[seat].name for seat in side) for side in story.sides}


def _colour(who: Occupant) -> str:
    return player_colour(who.player.colour) if who.player else QUIET
