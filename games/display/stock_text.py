"""Word the English that a new installation is stocked with, which rows and events keep as it is."""

from django.utils.translation import pgettext, pgettext_lazy

from games.engines.sheet.definition import Definition

CONTEXT = "starting data"
SHEET_CONTEXT = "library sheet"
SIDES = {
    "Red": pgettext_lazy("starting data", "Red"),
    "Blue": pgettext_lazy("starting data", "Blue"),
    "Good": pgettext_lazy("starting data", "Good"),
    "Evil": pgettext_lazy("starting data", "Evil"),
    "Gold diggers": pgettext_lazy("starting data", "Gold diggers"),
    "Saboteurs": pgettext_lazy("starting data", "Saboteurs"),
}
"""The library's commonest sides. Its other sides and roles are shown as the box has them."""
RUNNERS = {
    "Storyteller": pgettext_lazy("starting data", "Storyteller"),
    "Moderator": pgettext_lazy("starting data", "Moderator"),
}
"""What the library's games call someone who runs them."""


def in_own_words(text: str) -> str:
    """A starting summary, mechanic, role, sheet or row, translated. Other text stays as typed."""
    return pgettext(CONTEXT, text) if text else ""


def in_sheet_words(text: str) -> str:
    """A text that is known to come from one of the library's sheets, translated.

    These are many everyday words, so they are kept apart from what people type themselves.
    """
    return pgettext(SHEET_CONTEXT, text) if text else ""


def sheet_words(sheet: Definition) -> dict[str, str]:
    """Each of a sheet's texts that came from the library, with its translation."""
    return {text: in_sheet_words(text) for text in sorted(sheet.stock_texts)}
