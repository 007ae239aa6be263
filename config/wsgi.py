"""The WSGI application."""

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from config.https import behind

application = behind(settings.PROXIES, get_wsgi_application())
