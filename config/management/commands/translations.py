"""`tabletally translations`: for whoever changes a text or a translation, in a clone."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

try:
    from config.languages.catalogs import Catalog, translated_languages
    from config.languages.extraction import marked_texts
    from config.languages.faults import faults_in
except ModuleNotFoundError as missing:
    raise SystemExit("This needs a clone, installed with its `test` extra.") from missing


class Command(BaseCommand):
    help = "Bring the .po files in step with the source, compile them, and list what they lack."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--language", choices=translated_languages(), help="only this one")

    def handle(self, *args: Any, language: str | None, **options: Any) -> None:
        texts, faults = marked_texts(), list[str]()
        for catalog in map(Catalog, [language] if language else translated_languages()):
            catalog.follow(texts)
            catalog.save()
            faults += faults_in(catalog)
        if faults:
            raise CommandError("\n".join([f"{len(faults)} to put right:", *faults]))
        self.stdout.write(f"All {len(texts)} texts are translated and compiled.")
