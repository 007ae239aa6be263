"""Why a file is turned down: a code with parameters, put into the reader's words at the edge."""

from games.engines.errors import Malformed
from games.engines.messages import gettext_noop as _

PHRASES = {
    "empty": _("The file is empty."),
    "too-large": _("The file is larger than the limit of {megabytes:,} MB."),
    "too-many-plays": _("The file holds more than the limit of {limit:,} plays."),
    "too-many-names": _("The file names more than the limit of {limit:,} players or games."),
    "too-deep": _("The file is nested too deeply: the limit is {limit} levels."),
    "broken-zip": _("The file is a zip file or a workbook that is cut off or damaged."),
    "other-zip": _("This zip file is neither a workbook nor an archive; unpack it first."),
    "unknown-format": _(
        "This is not a BG Stats export, a BoardGameGeek page, a spreadsheet, "
        "or a file that Tabletally wrote."
    ),
    "not-an-object": _("This is not a BG Stats export: it is not one JSON object."),
    "no-list": _("This is not a BG Stats export: it has no list of {name}."),
    "repeated-id": _("Two of the file’s {name} have the id {id}."),
}


class BadFile(Malformed):
    """Its text is English; `ledger.importers.formats.check` translates it."""

    def __init__(self, reason: str, **params: int | str) -> None:
        super().__init__(PHRASES[reason].format(**params))
        self.reason, self.params = reason, params
