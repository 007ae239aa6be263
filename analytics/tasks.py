"""Celery tasks. A message is only a hint: each asks the database what there is to do."""

import logging

from celery import shared_task
from django.utils import timezone

from analytics.projection import refresh as refreshing
from analytics.reviews import background
from ledger.marks import Mark

logger = logging.getLogger(__name__)


@shared_task(name="analytics.refresh")
def refresh(group_id: int) -> None:
    with refreshing.turn_at(group_id):
        refreshing.refresh(group_id)


@shared_task(name="analytics.review")
def review() -> None:
    background.wake()


@shared_task(name="analytics.sweep")
def sweep() -> None:
    began, all_done = timezone.now(), True
    for group_id in refreshing.stale_groups().values_list("pk", flat=True):
        try:
            refresh.run(group_id)
        except Exception:  # the other groups need not wait for this one
            logger.exception("The statistics of group %s could not be refreshed.", group_id)
            all_done = False
    Mark.SWEEP.set()
    if all_done:
        Mark.CAUGHT_UP.set(began)
