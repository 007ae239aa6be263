"""Text that would be more than text in a page, a chart, a header, a calendar or a spreadsheet."""

TAG = "<sup>"
"""Browsers and Plotly both know it, and the site has no use for it."""


def say(words):
    """It begins with the formula and the tag, since charts cut long labels short."""
    return f"={TAG}{words}\" x-y=\"' x-y='&amp;%{{x}};,\\\r\nX-Y: 1"
