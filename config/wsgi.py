"""The WSGI application."""

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from config.https import behind
from config.limits.sizes import measuring_chunks

application = behind(settings.PROXIES, measuring_chunks(get_wsgi_application()))
