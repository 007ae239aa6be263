"""A tile as SVG. One file serves every size: small, it shows a monogram, and large, the title."""

import re
from html import escape
from string import Template

from msgspec.structs import asdict

from games.tiles.design import Design
from games.tiles.lettering import SANS, Block, ems, fit, monogram, split_title

STYLE = ".small{display:none}@media(max-width:88px){.small{display:inline}.large{display:none}}"
"""In an image, the width that counts is the image's own."""
NOT_IN_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")
ROOM = 86
"""For a line of text, on a tile 100 wide."""
LEADING = 1.08
BACKDROP_MIDDLE = 38


def draw(name: str, design: Design) -> str:
    name, palette = NOT_IN_XML.sub("", name), design.palette
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="360" height="360" '
        f'font-family="{design.face.family}" font-weight="700" text-anchor="middle">'
        f'<style>{STYLE}</style><defs><g id="backdrop">{_painted(design.backdrop, design)}</g>'
        f'<g id="motif" fill="{palette.light}" stroke="{palette.dark}" stroke-width="2.8" '
        f'stroke-linejoin="round" stroke-linecap="round">{_painted(design.motif.art, design)}</g>'
        f'</defs><rect width="100" height="100" fill="{palette.ground}"/>'
        f'<g class="large">{_with_title(name, design)}</g>'
        f'<g class="small">{_with_monogram(name, design)}</g></svg>'
    )


def _with_title(name: str, design: Design) -> str:
    first, second = split_title(name)
    title = fit(first.upper() if design.face.capitals else first, ROOM, (16, 12, 9), least=7)
    subtitle = fit(second, ROOM, (7.4, 6.4), least=5.6)
    gap = 1.5 if subtitle.lines else 0
    height = _height(title) + gap + _height(subtitle)
    band = max(29, height + 11)
    side = min(58, 91 - band)
    if design.title_on_top:
        middle, y = 50 + band / 2, (band - height) / 2
        placed = f"translate(0 {band:.1f})scale(1 -1)"
    else:
        middle, y = 51 - band / 2, 100 - (band + height) / 2
        placed = f"translate(0 {100 - band:.1f})"
    # Few scripts but Latin have true italics.
    slant = ' font-style="italic"' if design.face.italic and first.isascii() else ""
    lowered = middle - BACKDROP_MIDDLE if design.title_on_top else 0
    return (
        f'<use href="#backdrop" y="{lowered:.1f}"/>{_band(placed, design)}{_motif(middle, side)}'
        f'<g fill="{design.ink}"{slant}>{_lines(title, y)}</g>'
        f'<g fill="{design.second_ink}" font-family="{SANS}">'
        f"{_lines(subtitle, y + _height(title) + gap)}</g>"
    )


def _with_monogram(name: str, design: Design) -> str:
    return (
        f'<use href="#backdrop"/>{_band("translate(0 64)", design)}{_motif(34, 60)}'
        f'<g fill="{design.ink}">{_lines(Block([monogram(name)], 30), 66)}</g>'
    )


def _painted(art: str, design: Design) -> str:
    return Template(art).substitute(asdict(design.palette))


def _motif(middle: float, side: float) -> str:
    corner = f"{50 - side / 2:.1f} {middle - side / 2:.1f}"
    return f'<use href="#motif" transform="translate({corner})scale({side / 100:.2f})"/>'


def _band(placed: str, design: Design) -> str:
    return (
        f'<g transform="{placed}"><path d="{design.edge}V99H0z" fill="{design.band}"/>'
        f'<path d="{design.edge}" fill="none" stroke="{design.second_ink}" '
        'stroke-linecap="square"/></g>'
    )


def _height(block: Block) -> float:
    return len(block.lines) * block.size * LEADING


def _lines(block: Block, top: float) -> str:
    """A line that nearly fills the room is held to its width, in case the font is a wider one."""
    texts = []
    for n, line in enumerate(block.lines):
        width, y = ems(line) * block.size, top + (n * LEADING + 0.87) * block.size
        held = f' textLength="{width:.1f}" lengthAdjust="spacingAndGlyphs"'
        texts.append(
            f'<text x="50" y="{y:.1f}" font-size="{block.size:.1f}"'
            f"{held if width > 0.85 * ROOM else ''}>{escape(line)}</text>"
        )
    return "".join(texts)
