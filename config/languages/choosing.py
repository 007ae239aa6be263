"""The reader's language: the account's choice, this browser's, or what the browser asks for."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from ledger.models import Account


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if request.path_info.startswith("/tiles/"):
            return  # a page asks for a hundred, and none needs the session or the account
        if isinstance(request.user, Account) and request.user.language in dict(settings.LANGUAGES):
            translation.activate(request.user.language)
            request.LANGUAGE_CODE = request.user.language


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    """Remember the choice and go back to the page. An empty one follows the browser again."""
    language = request.POST.get("language", "")
    if language and language not in dict(settings.LANGUAGES):
        refusal = _("Tabletally does not speak that language.")
        return HttpResponse(refusal, "text/plain; charset=utf-8", status=400)
    response = set_language(request)
    if not language:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    Account.objects.filter(pk=request.user.pk or 0).update(language=language)
    return response
