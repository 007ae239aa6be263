from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Catalog")

    def ready(self) -> None:
        from games.starting_catalog import stock_empty_catalog

        post_migrate.connect(stock_empty_catalog, sender=self)
