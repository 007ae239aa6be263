from django.apps import AppConfig
from django.db.models.signals import post_delete, post_migrate
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engines.messages import translate_with


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Catalog")

    def ready(self) -> None:
        from games.catalog.entries import pick_up_after_migrating, remember_deletion
        from games.catalog.starting import stock_empty_catalog
        from games.display.vetting import vet_installed_games
        from games.library.late_stocking import stock_late
        from games.search.index import fill_empty_index, follow_the_catalog
        from games.sheets.starting import stock_sheets

        translate_with(gettext)
        vet_installed_games()
        follow_the_catalog()
        post_delete.connect(remember_deletion, sender=self.get_model("Game"))
        post_migrate.connect(stock_late, sender=self)
        post_migrate.connect(stock_empty_catalog, sender=self)
        post_migrate.connect(pick_up_after_migrating, sender=self)
        post_migrate.connect(stock_sheets, sender=self)
        post_migrate.connect(fill_empty_index, sender=self)
