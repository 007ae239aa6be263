"""A play's review, in the API."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.reviews.stored import review_of
from analytics.web.api_views import schema_of
from games.display.review_wording import ReviewWording, WordedReview
from games.engines.contract import plain
from ledger.models import Play
from ledger.store.history import history_of
from ledger.web.api_views import GroupView

NOT_READY = {
    "going": "The play has no result yet, and a review would be a hint.",
    "coming": "The worker has yet to make it. Ask again in a second or two.",
    "none": "The play is only a result, is voided, or lacks its engine.",
    "failed": "The game’s reviewer failed. The server’s log says where.",
}


def _with_status(meanings: dict[str, str]) -> dict[str, object]:
    said = "\n".join(f"* `{status}` - {meaning}" for status, meaning in meanings.items())
    status = {"type": "string", "enum": list(meanings), "description": said}
    return {"type": "object", "properties": {"status": status}, "required": ["status"]}


READY = {"allOf": [_with_status({"ready": "The review follows."}), schema_of(WordedReview)]}


class Reviews(GroupView[Play]):
    model = Play

    @extend_schema(
        operation_id="plays_review", responses={200: {"oneOf": [READY, _with_status(NOT_READY)]}}
    )
    def of_play(self, request: Request, group: UUID, id: UUID) -> Response:
        """Awards, chances, turning points and what each choice cost; or only why there are none."""
        play = get_object_or_404(self.rows(), uuid=id)
        status, review = review_of(play)
        if not review:
            return Response({"status": "going" if play.status == Play.Status.GOING else status})
        words = ReviewWording.like(self.directory.wording(history_of(play)))
        return Response({"status": status, **plain(words.review(review))})


urlpatterns = [
    path("groups/<uuid:group>/plays/<uuid:id>/review/", Reviews.as_view({"get": "of_play"})),
]
