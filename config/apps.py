from celery.signals import task_postrun, task_prerun
from django.apps import AppConfig
from django.core.signals import request_finished, request_started


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from ledger.backups.running import begin_work, end_work

        for began, ended in ((request_started, request_finished), (task_prerun, task_postrun)):
            began.connect(begin_work)
            ended.connect(end_work)
