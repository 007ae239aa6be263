"""What a night's page says of its cup."""

from typing import Any

from django import template

from analytics.cups import wording
from analytics.cups.rounds import Course
from analytics.cups.standings import champions_of
from ledger.models import Night
from ledger.store.directory import Directory

register = template.Library()


@register.simple_tag
def cup_of(night: Night) -> dict[str, Any]:
    """Who won it, and the title of each play's round."""
    if not hasattr(night, "cup"):
        return {"verdict": "", "titles": {}}
    course = Course(night.cup, Directory(night.group))
    return {
        "verdict": wording.verdict(champions_of(course)),
        "titles": {
            table.play.uuid: wording.title(each)
            for each in course.rounds
            for table in each.tables
            if table.play
        },
    }
