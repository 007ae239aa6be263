"""Where a BG Stats file says that its games' covers are."""

from collections.abc import Iterator

from ledger.transfer.formats.bgstats.records import Records
from ledger.transfer.formats.parsed_extras import ParsedCover, cover_at


def read_covers(records: Records) -> Iterator[ParsedCover]:
    """Of the games that the import takes. An owned copy's is the box that is on their shelf."""
    for id, record in records.games.items():
        if not (game := records.file.games.get(key := records.game_keys[id])):
            continue
        copies = record.objects("copies")
        owned = [copy for copy in copies if copy.flag("statusOwned")]
        boxes = [*owned, record, *(copy for copy in copies if copy not in owned)]
        pairs = [(box.paragraphs("urlImage"), box.paragraphs("urlThumb")) for box in boxes]
        if cover := cover_at(key, game.bgg_id, pairs):
            yield cover
