"""What the tests of a club's servers need."""

from importlib.util import find_spec

from tests import needs


def needs_the_extra():
    if not all(map(find_spec, ("granian", "psycopg", "redis"))):
        needs.missing("needs the `production` extra")
