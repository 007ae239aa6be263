"""Tell the story of a play."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.story.moments import Story, lasting_lead, names_of_sides
from ledger.store.directory import Occupant


def told(
    story: Story,
    seats: dict[int, Occupant],
    together: bool,
    winners: frozenset[int] = frozenset(),
    has_scores: bool = True,
) -> list[tuple[str, int | None]]:
    """Sentences, each with the move that it is about.

    No table shows a swing, or a deficit in a game without scores, so those are not told.
    """
    lines: list[tuple[str, int | None]] = []
    names = names_of_sides(story, seats)
    if last := lasting_lead(story, winners):
        count = len(story.lead_changes)
        text = ngettext(
            "The lead changed once, when %(name)s took it at move %(move)d.",
            "The lead changed %(count)d times; %(name)s took it last, at move %(move)d.",
            count,
        )
        name = names[last.seat or 0]
        lines.append((text % {"count": count, "name": name, "move": last.after}, last.after))
    if (low := story.comeback) and has_scores and not together:
        if low.after:
            text = _("%(name)s won from %(size)d behind, at move %(move)d.")
        else:
            text = _("%(name)s won after starting %(size)d behind.")
        name = names[low.seat or 0]
        lines.append((text % {"name": name, "size": low.size, "move": low.after}, low.after))
    return lines
