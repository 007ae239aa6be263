from django.urls import path

from games import views

urlpatterns = [
    path("games/", views.catalog, name="catalog"),
    path("games/<uuid:uuid>/", views.game, name="catalog-game"),
    path("games/<slug:slug>/", views.game, name="catalog-game"),
]
