"""The Celery app. Its settings are the `CELERY_` ones in `config.settings`."""

import os
import threading
from typing import Any

from celery import Celery, Task

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

_turn = threading.RLock()


class TakingTurns(Task):  # type: ignore[type-arg]
    """The sweep has its own thread, and would otherwise repeat the work that a message began."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        with _turn:
            return self.run(*args, **kwargs)


app = Celery("tabletally", task_cls=TakingTurns)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # tasks are also sent from the server's threads
