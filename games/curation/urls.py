from django.urls import path

from games.curation.covers import serve_cover

urlpatterns = [
    path("covers/<slug:digest>.webp", serve_cover, name="cover"),
]
