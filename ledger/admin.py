"""What the admin shows of the ledger. Groups and their plays are not shown there, to anyone."""

import ledger.accounts.admin
import ledger.curation.admin  # noqa: F401
