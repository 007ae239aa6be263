"""Choosing a language, and keeping the catalogs of translations in step with the source."""
