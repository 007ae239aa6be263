"""The addresses that let in whoever knows them. A test holds this list to the routes."""

TOKEN_PREFIXES = (
    "/setup/",
    "/enter/",
    "/join/",
    "/guest/",
    "/s/",
    "/accounts/reset/",
    "/api/v1/shared/",
)
