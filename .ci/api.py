"""Print a crate's public items, with their methods and traits, from the pages of `cargo doc`."""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>', re.DOTALL)
HEADER = re.compile(r'<h([34]) class="code-header">(.*?)</h\1>', re.DOTALL)
# Any crate can add to these, so they are no promise of ours.
OTHERS = re.compile(r'<h2 id="(?:blanket-implementations|deref-methods)')
UNPROMISED = re.compile("Freeze|StructuralPartialEq|Unpin|UnwindSafe|VariantArray|_strum")


def text(markup: str) -> str:
    return html.unescape(re.sub("<[^>]*>", "", re.sub("</?div", " <", markup)))


def describe(page: str) -> Iterator[str]:
    page = OTHERS.split(re.sub("<summary class=.hideme.>.*?</summary>", "", page))[0]
    for declaration in DECLARATION.findall(page):
        yield from filter(str.strip, text(declaration).strip().splitlines())
    traits, is_inherent = set(), False
    for level, markup in HEADER.findall(page):
        header = " ".join(text(markup).split())
        if level == "3":
            is_inherent = " for " not in header
            if not is_inherent and not UNPROMISED.search(header):
                traits.add(header.removeprefix("impl").strip(" ,"))
        elif is_inherent or header.startswith("type "):
            yield header
    name = re.findall(r"<title>(\w+)", page)[0]
    if traits:
        yield "impl " + ", ".join(sorted(it.removesuffix(f" for {name}") for it in traits))


def main() -> None:
    folder = Path(sys.argv[1])
    for page in sorted(folder.rglob("*.*.html")):
        if lines := [*describe(page.read_text(encoding="utf-8"))]:
            path = [*page.parent.relative_to(folder.parent).parts, page.name.split(".")[1]]
            print("::".join(path), *lines, sep="\n    ")


if __name__ == "__main__":
    main()
