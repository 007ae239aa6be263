PATTERNS = {
    "l j F Y": "l j. E Y",
    "l j F": "l j. E",
    "D j M Y": "D j. n. Y",
    "D j M": "D j. n.",
    "j F Y": "j. E Y",
    "j F": "j. E",
    "j M Y": "j. n. Y",
    "j M ’y": "j. n. Y",
    "j M": "j. n.",
    "j M Y, H:i": "j. n. Y, G:i",
    "j M, H:i": "j. n., G:i",
    "F Y": "F Y",
    "M Y": "n/Y",
    "M ’y": "n/y",
    "H:i": "G:i",
}
globals().update(PATTERNS)
