from django.urls import path

from analytics.seasons import views

urlpatterns = [
    path("g/<uuid:group>/stats/seasons/", views.seasons, name="seasons-stats"),
    path("g/<uuid:group>/stats/seasons/new/", views.season_form, name="new-season"),
    path("g/<uuid:group>/stats/seasons/<uuid:id>/", views.season, name="season-stats"),
    path("g/<uuid:group>/stats/seasons/<uuid:id>/edit/", views.season_form, name="edit-season"),
    path("g/<uuid:group>/stats/challenges/new/", views.challenge_form, name="new-challenge"),
    path("g/<uuid:group>/stats/challenges/<uuid:id>/", views.challenge, name="challenge-stats"),
    path(
        "g/<uuid:group>/stats/challenges/<uuid:id>/edit/",
        views.challenge_form,
        name="edit-challenge",
    ),
]
