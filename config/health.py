"""The readiness check."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from ledger.models import Group


def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Group.objects.exists()
    except DatabaseError:
        return HttpResponse("The database does not answer.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
