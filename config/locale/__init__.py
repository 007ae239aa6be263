"""Translations and date formats.

A date's English pattern, such as "j M Y", is its key, as a text's English is. Django looks a
pattern up as an attribute of the language's `formats` module before it takes it literally.
"""
