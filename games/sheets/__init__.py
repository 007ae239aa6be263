"""Score sheets in the catalog, and the builder that makes any sheet."""
