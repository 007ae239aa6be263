"""Every figure links to the plays behind it, under the filters in use."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.urls import reverse

from ledger.models import Group


@dataclass(frozen=True)
class Links:
    group: Group
    filters: dict[str, Any]

    def plays(self, **more: Any) -> str:
        return self._url("group", None, self.filters | more)

    def player(self, id: UUID) -> str:
        return self._url("player-stats", id, self._without("player"))

    def game(self, id: UUID) -> str:
        return self._url("game-stats", id, self._without("game"))

    def _without(self, name: str) -> dict[str, Any]:
        return {key: value for key, value in self.filters.items() if key != name}

    def _url(self, page: str, id: UUID | None, query: dict[str, Any]) -> str:
        path = reverse(page, args=[self.group.uuid, *([id] if id else [])])
        return f"{path}?{urlencode(query)}" if query else path
