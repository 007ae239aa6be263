"""The catalog’s tables. Nothing here knows about groups."""

from games.models.bgg import *  # noqa: F403
from games.models.catalog import *  # noqa: F403
from games.models.curation import *  # noqa: F403
from games.models.search import *  # noqa: F403
from games.models.sheets import *  # noqa: F403
