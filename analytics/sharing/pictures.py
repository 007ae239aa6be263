"""The covers on a shared page, for readers who have no account.

Each cover that the page shows gets a signed address, which opens that one picture while the link
lives. These are not under the link's own address, since a page of covers would use up the
requests that a network may make of links.
"""

from django.core.signing import BadSignature, Signer
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import resolve, reverse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from games.models import Cover
from games.tiles.addresses import is_tile
from ledger.access.tokens import digest
from ledger.models import Picture, SharedLink

SALT = "shared cover"
KEPT_SECONDS = 60 * 60


def for_outsiders(token: str, url: str) -> str:
    """Where the readers of a link get the picture that members get at `url`."""
    if not url or is_tile(url):
        return url
    return reverse("shared-cover", args=[Signer(salt=SALT).sign_object([digest(token), url])])


@require_safe
def shared_cover(request: HttpRequest, proof: str) -> HttpResponse:
    try:
        link_digest, url = Signer(salt=SALT).unsign_object(proof)
    except BadSignature:
        raise Http404 from None
    link, asked = get_object_or_404(SharedLink, digest=link_digest), resolve(url).kwargs
    if "digest" in asked:
        pixels = get_object_or_404(Cover, pk=asked["digest"]).webp
    else:
        covers = Picture.objects.filter(group=link.group_id, player=None)
        found = get_object_or_404(covers.only(asked["size"]), key=asked["picture"])
        pixels = getattr(found, asked["size"])
    response = HttpResponse(bytes(pixels), content_type="image/webp")
    patch_cache_control(response, private=True, max_age=KEPT_SECONDS)
    response["X-Robots-Tag"] = "noindex"
    return response
