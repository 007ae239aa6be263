"""The ledger’s part of the REST API."""
