"""Read any of BoardGameGeek's files of games. Plain Python: nothing here saves."""

from games.bgg.csv_files import read_csv
from games.bgg.documents import decode
from games.bgg.records import Contents
from games.bgg.xml_files import read_xml
from games.engines.errors import Refusal
from games.engines.messages import gettext as _

LARGEST_FILE = 50 * 2**20


def read_games(data: bytes) -> Contents:
    """Things, a collection or the ranks, told apart by their content; anything else is refused."""
    if len(data) > LARGEST_FILE:
        reason = _("This is larger than %(megabytes)s MB.")
        raise Refusal(reason % {"megabytes": LARGEST_FILE // 2**20})
    if data.startswith(b"PK\x03\x04"):
        raise Refusal(_("This is a zip archive or a workbook; give the CSV file itself."))
    text = decode(data)
    if not text.strip():
        raise Refusal(_("This file is empty."))
    return read_xml(text) if text.lstrip().startswith("<") else read_csv(text)
