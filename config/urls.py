"""Root URLs. Each app brings its own pages and its own part of the API."""

from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_replace
from django.contrib import admin
from django.templatetags.static import static
from django.urls import URLPattern, URLResolver, include, path
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from config.health import healthz
from config.languages.choosing import choose_language
from config.status import status_page
from ledger.web.service_worker import service_worker

admin.site.site_header = admin.site.site_title = _("Tabletally administration")
admin.site.index_title = _("What needs doing")

# Swagger UI styles its own logo inline. Its page shows nothing that a user wrote.
swagger = csp_replace({"style-src": [SELF, UNSAFE_INLINE]})(
    SpectacularSwaggerSplitView.as_view(url_name="schema")
)

api: list[URLPattern | URLResolver] = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", swagger, name="api-docs"),
    path("", RedirectView.as_view(pattern_name="api-docs")),
    path("", include("games.catalog.api")),
    path("", include("games.sheets.api")),
    path("", include("ledger.urls_api")),
    path("", include("analytics.dashboards.api")),
    path("", include("analytics.reviews.api")),
    path("", include("analytics.seasons.api")),
    path("", include("analytics.cups.api")),
    path("", include("analytics.recaps.api")),
    path("", include("analytics.sharing.api")),
    path("", include("analytics.mine.api")),
]

handler500 = "config.server_errors.server_error"

urlpatterns = [
    path("healthz", healthz),
    path("service-worker.js", service_worker, name="service-worker"),
    path("language/", choose_language, name="language"),
    path("favicon.ico", RedirectView.as_view(url=lazy(static, str)("icon.svg"))),
    path("admin/status/", admin.site.admin_view(status_page), name="status"),
    path("admin/", admin.site.urls),
    path("api/v1/", include(api)),
    path("", include("games.urls")),
    path("", include("ledger.pictures.catalog_covers")),
    path("", include("games.sheets.pages")),
    path("", include("ledger.urls")),
    path("", include("analytics.urls")),
    path("", include("analytics.seasons.urls")),
    path("", include("analytics.recaps.urls")),
    path("", include("analytics.sharing.urls")),
    path("", include("analytics.mine.urls")),
]
