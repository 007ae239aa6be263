"""Settings. What can be changed is read from the environment; see docs/server/running.md."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import SimpleLazyObject

from config import api_settings
from config.home import secret_key
from config.https import https_origin, proxy_networks
from config.limits.allowances import allowances
from config.mail import mail_settings
from config.service_urls import service_url
from games.engines import registry
from games.engines.home import home_folder

django_stubs_ext.monkeypatch()  # lets `ModelAdmin[Game]` and the like run

env = environ.Env()
PACKAGE = Path(__file__).resolve().parent
HOME = home_folder()

# Lazy, so that commands without a database, such as `replay`, write nothing to disk.
SECRET_KEY = env.str("TABLETALLY_SECRET_KEY", "") or SimpleLazyObject(lambda: secret_key(HOME))
DEBUG = env.bool("TABLETALLY_DEBUG", False)
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = [*LOOPBACK_HOSTS, *env.list("TABLETALLY_HOSTS", default=[])]
GAME_LIBRARY = env.bool("TABLETALLY_LIBRARY", True)
BGG_TOKEN = env.str("BGG_TOKEN", "")
BGG_LOGO = env.str("BGG_LOGO", "")
BGG_URL = env.str("BGG_URL", "https://boardgamegeek.com/xmlapi2/")
BGG_PAUSE_SECONDS = env.float("BGG_PAUSE_SECONDS", 5.0)
BGG_IMAGE_HOST = env.str("BGG_IMAGE_HOST", "cf.geekdo-images.com")
BGG_IMAGE_PAUSE_SECONDS = env.float("BGG_IMAGE_PAUSE_SECONDS", 2.0)
HTTPS_ORIGIN = https_origin(env.str("TABLETALLY_HTTPS_URL", ""))
if HTTPS_ORIGIN:
    ALLOWED_HOSTS.append(urlsplit(HTTPS_ORIGIN).hostname)
    CSRF_TRUSTED_ORIGINS = [HTTPS_ORIGIN]
LAN_ORIGIN = HTTPS_ORIGIN  # where phones find us; failing that, `serve --lan` sets it
PROXIES = proxy_networks(
    env.str("TABLETALLY_PROXIES", "") or ("127.0.0.1,::1" if HTTPS_ORIGIN else "")
)
if HTTPS_ONLY := env.bool("TABLETALLY_HTTPS_ONLY", False):
    if not HTTPS_ORIGIN:
        raise ImproperlyConfigured("TABLETALLY_HTTPS_ONLY needs TABLETALLY_HTTPS_URL.")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(HTTPS_ORIGIN).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]  # a container checks itself without the proxy
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # `preload` asks browsers' makers to list a whole domain, which takes months to undo. That is
    # for the domain's owner to ask, and not for one program on it.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]
RATE_LIMITS = allowances(env.str("TABLETALLY_RATE_LIMITS", ""))
LINKS_FILE = env.str("TABLETALLY_LINKS_FILE", "")

INSTALLED_APPS = [
    "config",
    "analytics",
    "ledger",
    "games",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "csp.middleware.CSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "config.https.secure_cookies",
    "django.middleware.gzip.GZipMiddleware",
    "config.static_files.send_whole",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "config.limits.rates.limit_rates",
    "config.limits.sizes.limit_sizes",
    "config.limits.readers.limit_readers",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "config.methods.PageMethodsMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "config.languages.choosing.LanguageMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
    "ledger.web.request_checks.check_address",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside this package; a clone has them at its top level.
        "DIRS": [
            PACKAGE / "templates",
            PACKAGE.parent / "templates",
            *registry.folders("templates"),
        ],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["django.templatetags.i18n", "django.templatetags.static"],
        },
    }
]


def database() -> dict[str, Any]:
    if url := service_url("DATABASE_URL", ("postgresql", "postgres"), "postgresql://"):
        given = env.db_url_config(url)
        # Without these, a host that vanishes holds each thread for many minutes.
        patience = {"connect_timeout": 10, "keepalives_idle": 30, "tcp_user_timeout": 60_000}
        options = patience | given.get("OPTIONS", {})
        return {**given, "OPTIONS": options, "CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": HOME / "tabletally.sqlite3",
        "CONN_MAX_AGE": 60,
        # Without WAL, IMMEDIATE and the wait, most concurrent appends fail with "database is
        # locked". Without the two syncs, some builds lose the last commits in a power cut.
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON;"
            " PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
        },
    }


DATABASES = {"default": database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "ledger.Account"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "ledger.accounts.signing_in.AnyCaseBackend",
    "django.contrib.auth.backends.ModelBackend",  # sessions name the backend that signed them in
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60  # nobody wants to sign in at the table
SESSION_ENGINE = "ledger.access.sessions"  # stores only a hash of the cookie
SESSION_COOKIE_NAME = "tabletally_session"
OPEN_SIGN_UP = env.bool("TABLETALLY_OPEN_SIGN_UP", False)
CONTACT = env.str("TABLETALLY_CONTACT", "")
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
SENDS_MAIL = bool(env.str("EMAIL_URL", ""))
globals().update(mail_settings(env.str("EMAIL_URL", ""), env.str("EMAIL_FROM", "")))

# Friends share one address, so a lock-out takes one name and one address together.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "ledger.accounts.signing_in.counted_name"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 0.25
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "next"]  # `next` may hold a link's token
AXES_LOCKOUT_TEMPLATE = "registration/locked_out.html"

EMPTY_STRING_HASH = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "style-src": [SELF, EMPTY_STRING_HASH],  # Plotly fills an empty <style> by script
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "object-src": [NONE],
        "frame-ancestors": [NONE],
        "form-action": [SELF],
    }
}
# Browsers log an error for this header over plain HTTP, which phones at home use.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS_ONLY else None

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hant", "Traditional Chinese"), ("cs", "Czech")]
LOCALE_PATHS = [PACKAGE / "locale", *registry.folders("locale")]
FORMAT_MODULE_PATH = "config.locale"
LANGUAGE_COOKIE_NAME = "tabletally_language"
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"
USE_TZ = True

STATIC_URL = "/static/"
STATICFILES_DIRS = registry.folders("static")
STATICFILES_FINDERS = [  # ours first, so that a game's package replaces none of our files
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "django.contrib.staticfiles.finders.FileSystemFinder",
]
WHITENOISE_USE_FINDERS = True  # no collectstatic step
WHITENOISE_AUTOREFRESH = DEBUG
WHITENOISE_ALLOW_ALL_ORIGINS = False
MEDIA_ROOT = HOME / "uploads"

IN_MEMORY = "memory://localhost/"
BROKERS = ("redis", "rediss", "redis+socket", "amqp", "amqps", "pyamqp")
CELERY_BROKER_URL = service_url("CELERY_BROKER_URL", BROKERS, "redis:// or amqp://") or IN_MEMORY
WORKER_INSIDE_SERVE = CELERY_BROKER_URL == IN_MEMORY
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"polling_interval": 0.1}
    if WORKER_INSIDE_SERVE
    else {"socket_timeout": 10, "socket_connect_timeout": 10}  # or a dead Redis is awaited for ever
)
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_DEFAULT_QUEUE = env.str("TABLETALLY_QUEUE", "tabletally")
CELERY_TASK_IGNORE_RESULT = True
# None is acknowledged late, so this cancels nothing; left out, Celery logs a paragraph about it.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False
SWEEP_SECONDS = 15

REST_FRAMEWORK = api_settings.REST_FRAMEWORK
SPECTACULAR_SETTINGS = api_settings.SPECTACULAR_SETTINGS

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "config.logs.Discreet",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"outages": {"()": "config.outage_log.BriefOutages"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "discreet",
            "filters": ["outages"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # a refused request is no fault of ours
        "waitress.queue": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
    },
}
