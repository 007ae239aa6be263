from django.urls import include, path

from analytics import plotly_script, views

urlpatterns = [
    path(plotly_script.ADDRESS, plotly_script.plotly_script, name="plotly"),
    path("games/<uuid:id>/my-groups/", views.game_in_my_groups, name="game-in-my-groups"),
    path("g/<uuid:group>/stats/", views.group, name="group-stats"),
    path("g/<uuid:group>/stats/caught-up/", views.caught_up, name="caught-up"),
    path("g/<uuid:group>/plays/<uuid:id>/story/", views.story, name="story"),
    path("g/<uuid:group>/stats/players/<uuid:id>/", views.player, name="player-stats"),
    path("g/<uuid:group>/stats/games/<uuid:id>/", views.game, name="game-stats"),
    path("g/<uuid:group>/stats/", include("analytics.feats.pages")),
    path("g/<uuid:group>/stats/", include("analytics.questions.pages")),
    path("g/<uuid:group>/", include("analytics.ratings.pages")),
]
