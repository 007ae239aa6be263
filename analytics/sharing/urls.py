from django.urls import path

from analytics.sharing import views

urlpatterns = [
    path("g/<uuid:group>/links/", views.live_links, name="shared-links"),
    path("s/<str:token>/", views.shared, name="shared"),
]
