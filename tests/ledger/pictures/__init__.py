"""Small pictures, made up for the tests."""

from io import BytesIO

from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def picture(size=(60, 40), format="JPEG", **saving):
    """Blue, with its top left quarter red."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return saved(image, format, **saving)


def saved(image, format, **saving):
    file = BytesIO()
    image.save(file, format, **saving)
    return file.getvalue()
