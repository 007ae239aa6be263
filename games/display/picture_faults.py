"""Why a sound picture cannot be taken, and what to do about it."""

from django.utils.translation import gettext as _

from games.plumbing.pictures import (
    LONGEST_SIDE,
    BadPicture,
    MissingCodec,
    TooLong,
    TooManyPixels,
)


def way_round(fault: BadPicture) -> str | None:
    """None for a file that is damaged, or is no picture."""
    if isinstance(fault, TooManyPixels):
        return _(
            "This picture has more than %(most)d megapixels, the limit for its kind. "
            "Make it smaller, or save it as an ordinary (not progressive) JPEG."
        ) % {"most": fault.megapixels}
    if isinstance(fault, TooLong):
        return _("This picture is over %(most)d pixels long. Crop it, or make it smaller.") % {
            "most": LONGEST_SIDE
        }
    return lack_of(fault) if isinstance(fault, MissingCodec) else None


def lack_of(codec: MissingCodec) -> str:
    return _(
        "This picture needs %(format)s, which the server’s Pillow library was built without. "
        "Whoever runs the site can add it by installing Pillow from PyPI."
    ) % {"format": codec.name}
