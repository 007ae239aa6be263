from django.urls import path

from analytics.mine import views

urlpatterns = [path("my-plays/", views.my_plays, name="my-plays")]
