"""Look for a short name in a page. A random token has "Ann" in it once in some thousands."""

import re


def words_in(text):
    return set(re.findall(r"\w+", text))
