from typing import Any

from django.apps import AppConfig

from games.plumbing.hints import hint


def hint_refresh(group_id: int, **signal: Any) -> None:
    hint("analytics.review")  # it only wakes a thread, so it goes first
    hint("analytics.refresh", group_id)


class AnalyticsConfig(AppConfig):
    name = "analytics"

    def ready(self) -> None:
        from analytics.plays_behind import plays_behind
        from analytics.projection import running_store
        from analytics.recaps.gist import of_years
        from analytics.seasons.attendance import of_seasons
        from analytics.seasons.challenges import of_challenges
        from ledger.store.lock import group_changed
        from ledger.web.play_filters import CountedFilter

        CountedFilter.find = staticmethod(plays_behind)
        running_store.SOURCES[:] = of_years, of_seasons, of_challenges
        group_changed.connect(hint_refresh)
