"""The search box beside the history page, in a group whose every play has a note."""

from collections.abc import Iterator
from functools import partial
from uuid import uuid4

from django.db import transaction
from django.test import Client
from msgspec.structs import replace

from benchmarks.club import Club
from benchmarks.databases import fresh_database
from benchmarks.harness import Ratio, side_by_side
from benchmarks.tables import Scribe
from ledger.events.record import Snapshot
from ledger.models import Night

PLAYS = 10_000
WORDS = ("close", "won", "on", "the", "last", "turn", "pizza", "těsný", "závěr", "大逆轉")
TEXTS = ("", "pizza", "game 7 tesny", "27 Nov", "playre", "xyzzy")


class NotingClub(Club):
    def _table(self, night: Night) -> Snapshot:
        now, text = super()._table(night), " ".join(self.chance.choices(WORDS, k=12))
        note = self.group.note_set.create(play_uuid=uuid4(), text=text)
        return replace(now, details=replace(now.details, notes=note.uuid))

    def play(self, times: int) -> None:
        super().play(times)
        for play in self.group.play_set.all():  # only now do the plays have ids
            if note := play.snapshot.details.notes:
                self.group.note_set.filter(uuid=note).update(play_uuid=play.uuid)


def measure(scale: float) -> Iterator[Ratio]:
    with fresh_database() as database:
        club = NotingClub(0, players=12, games=60)
        with transaction.atomic():
            club.play(plays := round(PLAYS * scale))
        browser, home = Client(SERVER_NAME="localhost"), club.group.get_absolute_url()
        browser.force_login(Scribe(club.group).account, "django.contrib.auth.backends.ModelBackend")
        database.settle()

        def read(address: str) -> None:
            assert browser.get(address).status_code == 200, address

        for text in TEXTS:
            found, listed = side_by_side(
                partial(read, f"{home}search/?q={text}"), partial(read, home), 7
            )
            name = f"Searching {plays:,} plays for “{text}”, against the history"
            yield Ratio(name, 1000 * found, 1000 * listed, None, "ms")
