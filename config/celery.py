"""The Celery app. Its settings are the `CELERY_` ones in `config.settings`."""

import os
from typing import Any

from celery import Celery, Task

from games.plumbing.turns import turn

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


class TakingTurns(Task):  # type: ignore[type-arg]
    """The sweep has its own thread, and would otherwise repeat the work that a message began."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        from games.plumbing.right_of_way import giving_way  # `replay` loads no database code

        with turn, giving_way():
            return self.run(*args, **kwargs)


app = Celery("tabletally", task_cls=TakingTurns)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # tasks are also sent from the server's threads
