"""Keep the addresses that a file gives for its games' covers. Nothing is fetched here."""

from collections.abc import Mapping, Sequence

from ledger.models import CoverSource, ExtraStep, Group, GroupGame, Import
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.parsed_extras import COVER_ADDRESSES, ParsedCover
from ledger.transfer.importing.extra_steps import digest, undo_steps
from ledger.transfer.importing.report import Report

Games = Mapping[str, GroupGame]


def count_addresses(
    group: Group | None,
    items: Sequence[ParsedCover],
    games: Games,
    choices: Choices,
    report: Report,
) -> int:
    known = set(group.coversource_set.values_list("game", flat=True)) if group else set()
    new = {games.get(item.game) or item.bgg_id or item.game for item in items}
    return sum(not (isinstance(game, GroupGame) and game.pk in known) for game in new)


def save_addresses(
    job: Import, items: Sequence[ParsedCover], games: Games, choices: Choices, report: Report
) -> int:
    """Gives how many games had none before."""
    known = job.group.coversource_set.filter(game__in=[games[item.game] for item in items])
    sources, steps = {source.game_id: source for source in known}, []
    had = len(sources)
    for item in items:
        own = games[item.game]
        source = sources.setdefault(own.pk, CoverSource(group=job.group, game=own))
        new = [address for address in item.addresses if address not in source.addresses]
        if new := new[: CoverSource.MOST_ADDRESSES - len(source.addresses)]:
            source.addresses += new
            source.failure = source.failure if source.asked else ""
            source.save()
            digests = list(map(digest, new))
            steps.append(ExtraStep(job=job, code=COVER_ADDRESSES, row=own.uuid, digests=digests))
    ExtraStep.objects.bulk_create(steps)
    return len(sources) - had


def undo_addresses(job: Import) -> bool:
    return undo_steps(job, COVER_ADDRESSES, _take_back)


def _take_back(group: Group, step: ExtraStep) -> None:
    """A cover that has been fetched stays, and so does the mark that it was."""
    if source := group.coversource_set.filter(game__uuid=step.row).first():
        source.addresses = [each for each in source.addresses if digest(each) not in step.digests]
        if source.addresses or source.fetched:
            source.save(update_fields=["addresses"])
        else:
            source.delete()
