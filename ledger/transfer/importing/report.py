"""What an import did, or would do."""

from collections import defaultdict

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from ledger.transfer.formats.parsed import ParsedFile, Remark

REASONS = {
    "not-a-play": _("not a play at all"),
    "no-game": _("its game is not in the file"),
    "too-many-seats": _("it has more than 100 seats"),
    "repeated-id": _("an earlier play in the file has the same id"),
    "purged": _("it was purged here"),
    "refused": _("two of its players have since been merged into one"),
    "locked-night": _("its night is locked, so only an owner’s import can change it"),
    "bad-item": _("it is no board game that can be put on the shelf"),
    "no-player": _("a seat’s player is not in the file, so the seat is anonymous"),
    "sits-twice": _("a player had two seats, so the second is anonymous"),
    "score-in-words": _("a score is not a number, so it is kept as text"),
    "score-unreadable": _("a score cannot be read, so the play’s scores decide no winner or place"),
    "non-player": _("someone anonymous ran or taught the game, and is left out"),
    "plays-and-runs": _("someone both had a seat and ran the game, so only the seat counts"),
    "unknown-field": _("Tabletally does not know this field, so it is not imported"),
    "link-without-winner": _("the link names no winner"),
    "box-differs": _("the file’s own player count, time, age or year differs, so ours stands"),
    "challenge-kind": _("not imported: it is not so many games, so many times each"),
    "challenge-filter": _("not imported: it leaves out some games or plays, as ours cannot"),
    "challenge-players": _("not imported: it is for several players, and ours are for one or all"),
    "challenge-incomplete": _(
        "not imported: its days, its player or some of its games are missing"
    ),
    "challenge-differs": _("it has changed since it was imported, and the one here stands"),
    "unreadable": _("a value could not be read in full"),
    "left-out": _("its secrets were not revealed, so the archive does not hold it"),
    "ids-taken": _("its events have the ids of another play’s"),
    "row-kept": _("some could not be taken over, or were changed here too, so ours stand"),
    "erased-there": _("someone has been erased in the archive but not here; an owner can do that"),
    "lookalike": _("a play of the same game, day and players is logged already"),
    "lone-expansion": _("it marks an expansion used in a play that is not in the file"),
    "no-quantity": _("its quantity is 0"),
    "too-many-cells": _("it has more cells than the header; is a separator unquoted?"),
    "no-play-in-row": _("it holds no play"),
    "no-game-in-row": _("it names no game"),
    "totals-row": _("a row of totals is no play"),
    "other-sheet": _("this sheet was not read"),
    "no-date": _("the date is missing or unreadable, so the play has none"),
    "other-date-order": _("day and month can only be the other way round, and were read so"),
    "winner-not-seated": _("a winner is not among the play’s players"),
    "winner-over-place": _("the places contradict the winner, who stands"),
    "nobody-first": _("nobody is placed first, so the play has no winner"),
    "played-again": _("the same game again on the same day, so another play begins here"),
    "no-results": _("no play has a result, so nobody wins"),
    "turned": _("it has a column for each play, so the rows named here are its columns"),
    "teams-in-order": _("the teams were made from these columns in their order"),
    "parts-differ": _("the parts do not add up to the scores, so the play has no score sheet"),
    "ratings-differ": _("its copies have different ratings, so the one changed last counts"),
    "other-account": _("a rating or mark is from another BoardGameGeek account, and is left out"),
    "kept-ours": _("changed both in the file and here, so the correction made here stands"),
}

LEFT_BEHIND = {
    "photos": _("Plays’ photos"),
    "play-ratings": _("Ratings of plays"),
    "guest-names": _("Names typed for anonymous seats"),
    "unplayed-games": _("Games without a play"),
    "idle-players": _("Players without a play"),
    "other-copies": _("Games that are neither owned nor wished for"),
    "game-ratings": _("Ratings of games"),  # in the reports of earlier releases
    "ownerless-tastes": _("Ratings and marks, since no player is chosen for them"),
    "erased-tastes": _("Ratings and marks of a player who has been erased"),
    "known-tastes": _("Ratings and marks that bring nothing new"),
    "kept-tastes": _("Ratings and marks where the player has said otherwise here"),
    "earlier-plays": _("Games with a count of plays from before the log"),
    "other-tags": _("Games, players and places with tags"),
    "challenges": _("Challenges"),
    "idle-places": _("Places without a play"),
    "idle-tags": _("Tags without a play"),
    "game-pictures": _("Games’ pictures"),  # in the reports of earlier releases
    "picture-choices": _("Which of a game’s pictures was chosen"),
    "game-notes": _("Notes on games"),
    "game-expansions": _("Games’ own lists of expansions"),
    "collection-history": _("Games’ histories of being owned or wished for"),
    "copy-versions": _("Copies’ titles, languages, publishers and years"),
    "copy-inventory": _("Copies’ current values, inventory dates and lists of parts"),
    "copy-marks": _("Copies’ marks such as for trade, or a wish’s priority"),
    "play-copies": _("Which copy a play used"),
    "play-origins": _("Who shared a play"),
    "start-positions": _("Start positions that give no order for the whole table"),
    "accounts": _("User names and e-mail addresses"),
    "cut-off": _("Further details that are cut off in the file"),
    "filters": _("Saved game filters"),
}

EXTRA_NAMES = {
    "copies": _("Copies and wishes for the shelf"),
    "changed-copies": _("Changes to copies on the shelf"),
    "tastes": _("Ratings and marks"),
    "changed-tastes": _("Changes to ratings and marks"),
    "game-details": _("Games given designers, boards, roles, player counts or times"),
    "cover-addresses": _("Addresses of covers, for an owner to fetch"),
    "sheets": _("Score sheets"),
    "seasons": _("Seasons"),
    "challenges": _("Challenges"),
    "photos": _("Photos"),
    "pictures": _("Pictures of games and players"),
}


class Finding(Struct, frozen=True):
    code: str
    text: str
    count: int
    where: list[str] = []


class Report(Struct):
    """It names no player, so that erasing one leaves nothing here."""

    added: int = 0
    already_there: int = 0
    changed: int = 0
    skipped: list[Remark] = []
    remarks: list[Remark] = []
    left_behind: dict[str, int] = {}
    extras: dict[str, int] = {}
    """How many things of each kind it added beside plays."""
    error: str = ""

    def open(self, file: ParsedFile, lookalikes: set[str], skipping: bool) -> None:
        """Begin with what the parser found, and the plays that may be logged already."""
        self.skipped, self.remarks = [*file.skipped], [*file.remarks]
        alike = (play.remark("lookalike") for play in file.plays if play.key in lookalikes)
        (self.skipped if skipping else self.remarks).extend(alike)
        self.left_behind = {**file.left_behind}

    def count(self, verdict: str, where: str, row: int = 0) -> None:
        if verdict == "purged":
            self.skipped.append(Remark(verdict, where, row))
        else:
            setattr(self, verdict, getattr(self, verdict) + 1)

    @property
    def extra_findings(self) -> list[Finding]:
        return [Finding(c, str(EXTRA_NAMES[c]), n) for c, n in self.extras.items() if n]

    @property
    def skipped_findings(self) -> list[Finding]:
        return _grouped(self.skipped)

    @property
    def remark_findings(self) -> list[Finding]:
        return _grouped(self.remarks)

    @property
    def left_behind_findings(self) -> list[Finding]:
        left = self.left_behind
        return [Finding(c, str(text), left[c]) for c, text in LEFT_BEHIND.items() if left.get(c)]


def _letters(column: int) -> str:
    rest, last = divmod(column - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + last)


def _where(remark: Remark) -> str:
    if not remark.row:
        return remark.where
    words = _("row %(row)d, column %(column)s") if remark.column else _("row %(row)d")
    row = words % {"row": remark.row, "column": _letters(remark.column or 1)}
    return f"{remark.where}, {row}" if remark.where else row


def _grouped(remarks: list[Remark]) -> list[Finding]:
    places: dict[str, list[str]] = defaultdict(list)
    for remark in remarks:
        places[remark.code].append(_where(remark))
    return [Finding(code, str(REASONS[code]), len(where), where) for code, where in places.items()]
