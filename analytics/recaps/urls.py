from django.urls import path

from analytics.recaps import views

urlpatterns = [
    path("g/<uuid:group>/nights/<uuid:id>/recap/", views.night, name="night-stats"),
    path(
        "g/<uuid:group>/nights/<uuid:id>/recap/players/<uuid:player>/",
        views.night,
        name="night-stats",
    ),
    path("g/<uuid:group>/stats/years/", views.year, name="latest-year-stats"),
    path("g/<uuid:group>/stats/years/players/<uuid:player>/", views.year, name="latest-year-stats"),
    path("g/<uuid:group>/stats/years/<int:year>/", views.year, name="year-stats"),
    path(
        "g/<uuid:group>/stats/years/<int:year>/players/<uuid:player>/",
        views.year,
        name="year-stats",
    ),
]
