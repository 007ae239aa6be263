"""What a game and a player need to be drawn in a list, with no query for each row."""

import re
from typing import Literal
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

Size = Literal["small", "large", "whole"]

_SIGN = (
    r"[\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u21aa\u231a-\u23ff\u24c2\u25aa-\u27bf\u2934\u2935"
    r"\u2b05-\u2b55\u3030\u303d\u3297\u3299\U0001f000-\U0001f1e5\U0001f200-\U0001faff]"
    r"[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"  # its style, skin or region
)
_FLAG, _KEY = r"[\U0001f1e6-\U0001f1ff]{2}", r"[0-9#*]\ufe0f?\u20e3"
_EMOJI = re.compile(rf"{_SIGN}(\u200d{_SIGN})*|{_FLAG}|{_KEY}")


def check_emoji(text: str) -> None:
    if not _EMOJI.fullmatch(text):
        raise ValidationError(_("Give one emoji, or leave it empty."))


def stored_url(key: UUID, size: Size) -> str:
    return reverse("picture", args=[key, size])


class Pictured(models.Model):
    picture_key = models.UUIDField(null=True, editable=False)
    """Of the `Picture` that it shows: its own, or else that of a row merged with it."""

    class Meta:
        abstract = True

    def stored_picture_url(self, size: Size = "large") -> str | None:
        return stored_url(self.picture_key, size) if self.picture_key else None
