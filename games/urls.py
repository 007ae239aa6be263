from django.urls import path

from games.catalog import pages
from games.tiles.pages import tile

urlpatterns = [
    path("games/", pages.catalog, name="catalog"),
    path("games/<uuid:uuid>/", pages.game, name="catalog-game"),
    path("games/<slug:slug>/", pages.game, name="catalog-game"),
    path("tiles/<slug:edition>.svg", tile, name="tile"),
]
