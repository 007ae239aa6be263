"""The rate limits for one address, which may be a café's: 250 phones, and 10 moves a second."""

from django.core.exceptions import ImproperlyConfigured
from limits import RateLimitItem, parse_many

DEFAULTS = {
    "sign-in": "300/minute",  # everyone within one minute, and some mistype
    "links": "1200/minute",  # four requests each
    "api": "18000/minute",  # a request a second each, and the moves
}


def allowances(setting: str) -> dict[str, RateLimitItem]:
    """From `off`, or from changes such as `sign-in=50/minute,api=off`."""
    if setting.strip() == "off":
        return {}
    changes = (part.partition("=") for part in setting.split(",") if part.strip())
    chosen = DEFAULTS | {kind.strip(): rate.strip() for kind, _, rate in changes}
    if unknown := sorted(chosen.keys() - DEFAULTS.keys()):
        raise _bad(f"“{unknown[0]}” is not one of {', '.join(DEFAULTS)}")
    return {kind: _rate(rate) for kind, rate in chosen.items() if rate != "off"}


def _rate(text: str) -> RateLimitItem:
    try:
        [rate] = parse_many(text)
    except ValueError:
        raise _bad(f"“{text}” is not a rate") from None
    if rate.amount < 1:
        raise _bad(f"“{text}” would let nobody in")
    return rate


def _bad(cause: str) -> ImproperlyConfigured:
    like = "TABLETALLY_RATE_LIMITS must be off, or like sign-in=50/minute,api=off"
    return ImproperlyConfigured(f"{like}; {cause}.")
