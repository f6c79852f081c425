#!/usr/bin/env python3
"""Make the built-in `english` word list from SCOWL 2020.12.07 and `english.patch.txt`.

The list is frozen: a built-in name always means the same words. This script shows how it
was made, and `--check` that the committed list is what it makes.
"""

import argparse
import re
import sys
import unicodedata
from pathlib import Path

PATCH = Path(__file__).with_name("english.patch.txt")
LIST = Path(__file__).parent.parent / "src" / "lexicon" / "english" / "words.txt"
SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "variant_3",
    "british_variant_1",
    "british_variant_2",
)
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
PLAYABLE = re.compile("[a-z]{2,}")


def without_accents(word: str) -> str:
    decomposed = unicodedata.normalize("NFD", word)
    return "".join(c for c in decomposed if not unicodedata.combining(c))


def read_scowl(folder: Path) -> dict[str, int]:
    """Map each playable word to the smallest size that has it."""
    sizes: dict[str, int] = {}
    for size in SIZES:
        for spelling in SPELLINGS:
            path = folder / f"{spelling}-words.{size}"
            if path.exists():
                for word in without_accents(path.read_text("utf-8")).split():
                    if PLAYABLE.fullmatch(word):
                        sizes.setdefault(word, size)
    if not sizes:
        sys.exit(f"no SCOWL lists in {folder}: install Debian's scowl, or give --scowl")
    return sizes


def apply_patch(sizes: dict[str, int], patch: str) -> None:
    """Apply `- WORD...` and `+SIZE WORD...` lines. A word that changes nothing is an error."""
    for number, line in enumerate(patch.splitlines(), 1):
        if not line or line.startswith("#"):
            continue
        action, *words = line.split()
        for word in words:
            if action == "-" and word in sizes:
                del sizes[word]
            elif action.startswith("+") and sizes.get(word) != int(action):
                sizes[word] = int(action)
            else:
                sys.exit(f"{PATCH.name}:{number}: '{action} {word}' changes nothing")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    arguments = parser.parse_args()

    sizes = read_scowl(arguments.scowl)
    apply_patch(sizes, PATCH.read_text("utf-8"))
    made = "".join(f"{word} {sizes[word]}\n" for word in sorted(sizes)).encode()
    if not arguments.check:
        LIST.write_bytes(made)
    elif LIST.read_bytes() != made:
        sys.exit(f"{LIST} is not what SCOWL and the patch make")
    print(len(sizes), "words")


if __name__ == "__main__":
    main()
