from django.urls import include, path

from analytics.dashboards import pages
from analytics.home.pages import home
from analytics.web import plotly_script

urlpatterns = [
    path(plotly_script.ADDRESS, plotly_script.plotly_script, name="plotly"),
    path("games/<uuid:id>/my-groups/", pages.game_in_my_groups, name="game-in-my-groups"),
    path("g/<uuid:group>/", home, name="group"),
    path("g/<uuid:group>/stats/", pages.group, name="group-stats"),
    path("g/<uuid:group>/stats/caught-up/", pages.caught_up, name="caught-up"),
    path("g/<uuid:group>/plays/<uuid:id>/story/", pages.story, name="story"),
    path("g/<uuid:group>/stats/players/<uuid:id>/", pages.player, name="player-stats"),
    path("g/<uuid:group>/stats/games/<uuid:id>/", pages.game, name="game-stats"),
    path("g/<uuid:group>/stats/", include("analytics.feats.pages")),
    path("g/<uuid:group>/stats/", include("analytics.questions.pages")),
    path("g/<uuid:group>/", include("analytics.cups.pages")),
    path("g/<uuid:group>/", include("analytics.ratings.pages")),
    path("g/<uuid:group>/", include("analytics.reviews.pages")),
]
