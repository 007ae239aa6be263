"""Keeping the catalog clean. What touches groups as well is in `ledger.curation`."""
