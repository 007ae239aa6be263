from django.contrib.auth.views import LogoutView
from django.urls import path

from ledger.accounts import pages
from ledger.pages import accounts

urlpatterns = [
    path("login/", pages.SignIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("sign-up/", pages.sign_up, name="sign-up"),
    path("forgotten/", pages.forgotten, name="forgotten"),
    path("reset/<uidb64>/<token>/", pages.reset_password, name="reset-password"),
    path("me/", accounts.account, name="account"),
    path("me/delete/", accounts.delete_account, name="delete-account"),
]
