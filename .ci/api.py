"""Print a crate's public items, with their methods and traits, from the pages of `cargo doc`.

It fails if one has no docs, or a broken link. The compiler cannot tell, since most of what the
inner crates make `pub` is not public.
"""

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
# The traits that a type implements bring their own docs.
IMPLEMENTED = re.compile(r'<h2 id="(?:(?:trait|synthetic)-implementations|implementors|foreign)')
BARE_MEMBER = re.compile(
    r'(?<!<summary>)<section id="((?:method|tymethod|associated\w+)\.[^"]+)"'
    r'|<section id="(variant\.\w+)"(?:(?!</section>).)*</section>(?!<div class="docblock)'
    r'|<span id="([\w.]*field\.[a-z]\w*)"(?:(?!</code>).)*</code></span>(?!<div class="docblock)',
    re.DOTALL,
)
BROKEN_LINK = re.compile(r'\[<code>[^<]*</code>\]|href="(?:crate|super|Self)::[^"]*"')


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


def faults(page: str) -> Iterator[str]:
    is_error = 'id="impl-Error-for-' in page
    page = IMPLEMENTED.split(OTHERS.split(page)[0])[0]
    if "top-doc" not in page:
        yield "no docs"
    for member in map("".join, BARE_MEMBER.findall(page)):
        # An error's message says what its variant is.
        if not (is_error and member.startswith("variant.")):
            yield f"no docs for {member}"
    yield from (f"a broken link, {text(link)}" for link in BROKEN_LINK.findall(page))


def main() -> None:
    folder = Path(sys.argv[1])
    problems: list[str] = []
    for file in sorted([*folder.rglob("*.*.html"), *folder.rglob("index.html")]):
        page = file.read_text(encoding="utf-8")
        if "<title>Redirection" in page:
            continue
        path = "::".join(
            [*file.parent.relative_to(folder.parent).parts, *file.name.split(".")[1:-1]]
        )
        problems += (f"{path}: {fault}" for fault in faults(page))
        if file.name != "index.html":
            print(path, *describe(page), sep="\n    ")
    if problems:
        sys.exit(
            "\n".join([*problems, "Write the docs, or put #[doc(hidden)] on the item itself."])
        )


if __name__ == "__main__":
    main()
