from django.urls import path

from analytics.sharing import pages
from analytics.sharing.pictures import shared_cover

urlpatterns = [
    path("g/<uuid:group>/links/", pages.live_links, name="shared-links"),
    path("s/<str:token>/", pages.shared, name="shared"),
    path("shared-covers/<str:proof>/", shared_cover, name="shared-cover"),
]
