"""Which requests the people at a table need. Whatever else only reads may have to wait."""

import re

ID = r"[0-9a-f-]{36}"
PAGES = (
    r"log/",
    rf"plays/{ID}/((edit|rules|moves/{ID}|sheet|tastes|review|story|forecast)/)?",
    rf"nights/{ID}/((guests|tables|cup)/)?",
    rf"campaigns/{ID}/",
    r"stats/caught-up/",
)
API = (
    rf"((players|games|copies|sheets|photos|plays|nights|campaigns)/{ID}/)?",
    rf"plays/{ID}/(claims|clock|counters|events|moves|table)/",
    rf"nights/{ID}/(answers|cup|pass|suggestions|tables)/",
    rf"campaigns/{ID}/next/",
    r"(names|games/search)/",
    rf"photos/({ID}/(image|thumbnail)/)?",
)
AT_THE_TABLE = re.compile(
    "|".join(
        [
            r"/(groups/|healthz|service-worker\.js|favicon\.ico|language/|admin/(login|status)/)?",
            r"/(accounts|setup|enter|join|guest)/.*",
            r"/(tiles|covers|pictures|shared-covers|scripts)/.*",  # a page asks for many at once
            r"/api/v1/(me/|groups/|engines/.*)",
            *(rf"/g/{ID}/{each}" for each in PAGES),
            *(rf"/api/v1/groups/{ID}/{each}" for each in API),
        ]
    )
)
FIRST_PAGE = re.compile(rf"/g/{ID}/")
"""It is the way to the play form. With a query it is the history, sorted or filtered."""


def is_needed_at_the_table(path: str, query: str) -> bool:
    return bool(AT_THE_TABLE.fullmatch(path) or (not query and FIRST_PAGE.fullmatch(path)))
