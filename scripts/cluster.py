#!/usr/bin/env python3
"""Runs `python -m tilewright.cluster` from a checkout."""

import sys

from tilewright.cluster.__main__ import main

if __name__ == "__main__":
    sys.exit(main())
