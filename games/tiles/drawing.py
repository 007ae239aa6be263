"""A tile as SVG."""

from html import escape
from zlib import crc32


def draw(name: str) -> str:
    hue = crc32(name.encode()) % 360
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="hsl({hue},45%,35%)"/>'
        '<text x="50" y="68" font-size="52" font-family="Georgia,serif" font-weight="700" '
        f'text-anchor="middle" fill="#fff">{escape(name[:1])}</text></svg>'
    )
