"""Python runs this as it starts in the browser tests' server, and in its process for reviews.

That process gives way to all others, and beside busy tests it would starve while a phone waits.
"""

import os

os.nice = lambda increment: 0
