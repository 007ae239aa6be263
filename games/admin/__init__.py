"""The catalog in the Django admin. Importing a module registers its pages."""

from games.admin import (  # noqa: F401
    bgg,
    catalog,
    duplicates,
    history,
    incomplete,
    sheets,
    suggestions,
    vocabulary,
)
