from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from ledger.accounts.resetting import active_account, reset_path
from ledger.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Print a link that sets a new password for an account, once, within a day."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the account's user name")
        site = settings.LAN_ORIGIN or "http://127.0.0.1:8000"
        parser.add_argument("--site", default=site, help="the site's address; default %(default)s")

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(options["site"].rstrip("/") + reset_path(active_account(options["name"])))
