"""The curators' pages that merge games. Importing a module registers its pages."""

from ledger.curation.admin import merges, review  # noqa: F401
