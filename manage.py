#!/usr/bin/env python
"""Django's usual entry point; the same program as the `tabletally` command."""

from config.cli import main

if __name__ == "__main__":
    main()
