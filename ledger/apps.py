from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate
from django.utils.translation import gettext_lazy as _


class LedgerConfig(AppConfig):
    name = "ledger"
    verbose_name = _("People")

    def ready(self) -> None:
        from ledger.search.finding import plays_with_words
        from ledger.store import triggers
        from ledger.web.play_filters import ListFilter

        ListFilter.search = staticmethod(plays_with_words)
        pre_migrate.connect(triggers.before_migrating, sender=self)
        post_migrate.connect(triggers.after_migrating, sender=self)
