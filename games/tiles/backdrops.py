"""What lies behind a tile's motif: shades of the ground, in a square of 100."""

from math import cos, radians, sin

PALE = 'fill="#fff" fill-opacity=".15"'
SHADE = 'fill="$dark" fill-opacity=".17"'
LINE = 'fill="none" stroke="#fff" stroke-opacity=".2"'
HALO = f'<circle cx="50" cy="38" r="31" {PALE}/>'


def _repeated(width: float, height: float, shape: str, turn: int = 0) -> str:
    return (
        f'<pattern id="p" width="{width}" height="{height}" patternUnits="userSpaceOnUse" '
        f'patternTransform="rotate({turn})">{shape}</pattern>'
        '<rect width="100" height="100" fill="url(#p)"/>'
    )


def _rays() -> str:
    def far(degrees: int) -> str:
        return f"{50 + 99 * cos(radians(degrees)):.0f} {38 + 99 * sin(radians(degrees)):.0f}"

    wedges = "".join(f"M50 38L{far(angle - 6)} {far(angle + 6)}z" for angle in range(6, 360, 24))
    return f'<path d="{wedges}" {PALE}/>'


def _sparkles(*places: tuple[int, int, int]) -> str:
    stars = "".join(
        f"M{x} {y - r}q0 {r} {r} {r}q-{r} 0-{r} {r}q0-{r}-{r}-{r}q{r} 0 {r}-{r}"
        for x, y, r in places
    )
    return f'<path d="{stars}" fill="$light" fill-opacity=".75"/>'


BACKDROPS = {
    "rays": _rays(),
    "rings": "".join(f'<circle cx="50" cy="38" r="{r}" {PALE}/>' for r in (29, 41, 53)),
    "arch": f'<path d="M0 0h100v100h-16v-58a34 34 0 0 0-68 0v58h-16z" {SHADE}/>'
    f'<path d="M21 100v-58a29 29 0 0 1 58 0v58z" {PALE}/>',
    "lozenge": f'<path d="M50-22l60 60l-60 60l-60-60z" {PALE}/>'
    f'<path d="M50-4l42 42l-42 42l-42-42z" {PALE}/>',
    "hills": f'{HALO}<path d="M0 46q22-14 50 4t50-8v58h-100z" {SHADE}/>'
    f'<path d="M0 62q30-14 56-3t44-3v44h-100z" {SHADE}/>',
    "peaks": f'{HALO}<path d="M0 44l12-16l22 26l20-14l12 10l22-26l12 16v60h-100z" {SHADE}/>'
    f'<path d="M0 60l18-12l30 18l32-18l20 12v40h-100z" {SHADE}/>',
    "waves": HALO
    + "".join(
        f'<path d="M{x} {y}q7-6 14 0{"t14 0" * 8}V100H{x}z" {SHADE}/>'
        for x, y in ((0, 46), (-12, 57))
    ),
    "clouds": f'{HALO}<path d="M-2 28a6 6 0 0 1 7-7a8 8 0 0 1 15-1a5 5 0 0 1 5 8z'
    'M74 20a5 5 0 0 1 6-6a7 7 0 0 1 13-1a5 5 0 0 1 5 7zM80 54a6 6 0 0 1 7-7a8 8 0 0 1 15 0v7z" '
    'fill="#fff" fill-opacity=".4"/>',
    "stars": f'<path d="M0 0h100v100h-100z" {SHADE}/>{HALO}'
    + _sparkles((12, 14, 4), (88, 20, 3), (9, 46, 2), (90, 52, 4), (76, 7, 2), (27, 6, 1)),
    "stripes": _repeated(14, 14, f'<path d="M0 0h7v14h-7z" {PALE}/>', 40),
    "checks": _repeated(25, 25, f'<path d="M0 0h12.5v25h12.5v-12.5h-25z" {PALE}/>', 45),
    "dots": _repeated(10, 10, f'<circle cx="5" cy="5" r="1.6" {SHADE}/>', 45) + HALO,
    "zigzag": _repeated(20, 14, f'<path d="M0 0l10 7l10-7v7l-10 7l-10-7z" {PALE}/>'),
    "scales": _repeated(
        20, 20, f'<path d="M0 0a10 10 0 0 0 20 0M-10 10a10 10 0 0 0 20 0a10 10 0 0 0 20 0" {LINE}/>'
    )
    + HALO,
    "honeycomb": _repeated(
        20, 36, f'<path d="M0 6l10-6l10 6v12l-10 6l-10-6zM10 24v12" {LINE} stroke-width="1.4"/>'
    ),
}
SCENERY = ("hills", "peaks", "waves", "clouds", "stars")
"""Only for the motifs that ask for it."""
PATTERNS = tuple(name for name in BACKDROPS if name not in SCENERY)

BY_CATEGORY = {
    "strategy": ("honeycomb", "rays", "arch", "lozenge"),
    "abstract": ("checks", "lozenge", "scales", "rings"),
    "war": ("honeycomb", "rays", "zigzag"),
    "fantasy": ("arch", "stars", "scales", "rays"),
    "deduction": ("rings", "arch", "checks", "lozenge"),
    "party": ("rays", "dots", "zigzag", "stripes"),
    "dexterity": ("zigzag", "rays", "stripes"),
    "memory": ("checks", "dots", "rings"),
    "luck": ("checks", "dots", "stripes", "rays", "lozenge"),
}
