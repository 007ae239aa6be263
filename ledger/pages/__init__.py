"""The ledger’s pages. They read through the services, and write through the API."""
