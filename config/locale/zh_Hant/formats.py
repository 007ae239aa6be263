PATTERNS = {
    "l j F Y": "Y年n月j日 l",
    "l j F": "n月j日 l",
    "D j M Y": "Y/n/j（D）",
    "D j M": "n/j（D）",
    "j F Y": "Y年n月j日",
    "j F": "n月j日",
    "j M Y": "Y/n/j",
    "j M ’y": "Y/n/j",
    "j M": "n/j",
    "j M Y, H:i": "Y/n/j H:i",
    "j M, H:i": "n/j H:i",
    "F Y": "Y年n月",
    "M Y": "Y年n月",
    "M ’y": "Y/n",
    "H:i": "H:i",
}
globals().update(PATTERNS)
