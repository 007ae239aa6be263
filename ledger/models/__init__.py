"""The ledger's tables. Only plays are event-sourced; the rest are ordinary rows."""

from ledger.models.accounts import *  # noqa: F403
from ledger.models.attendance import *  # noqa: F403
from ledger.models.curation import *  # noqa: F403
from ledger.models.exports import *  # noqa: F403
from ledger.models.groups import *  # noqa: F403
from ledger.models.imports import *  # noqa: F403
from ledger.models.photos import *  # noqa: F403
from ledger.models.plays import *  # noqa: F403
from ledger.models.seasons import *  # noqa: F403
from ledger.models.sharing import *  # noqa: F403
from ledger.models.sheets import *  # noqa: F403
from ledger.models.shelf import *  # noqa: F403
from ledger.models.tables import *  # noqa: F403
from ledger.models.vocabulary import *  # noqa: F403
