"""The catalog in the Django admin. Importing a module registers its pages."""

from games.admin import catalog  # noqa: F401
