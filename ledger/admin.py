"""Accounts in the admin. Groups and their plays are not shown there, to anyone."""

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from ledger.models import Account

admin.site.register(Account, UserAdmin)
