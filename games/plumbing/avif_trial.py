"""A program that unpacks the AVIF on its input within so many bytes of memory, or fails.

An AVIF's header need not give the size of the picture in it. The decoder unpacks whatever is
there, a gigabyte if need be, and scales it to what the header said.
"""

import sys
from io import BytesIO

from PIL import AvifImagePlugin

if __name__ == "__main__" and sys.platform == "linux":
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (int(sys.argv[1]),) * 2)
    AvifImagePlugin.DEFAULT_MAX_THREADS = 1  # their stacks would count
    AvifImagePlugin.AvifImageFile(BytesIO(sys.stdin.buffer.read())).load()
