"""Checks that each folder includes only the folders and libraries that docs/architecture.md allows it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A layer may also use whatever these use.
USES: dict[str, list[str]] = {
    "core/base": [],
    "core/archive": ["core/base"],
    "core/codec": ["core/archive"],
    "core/expr": ["core/base"],
    "core/grid": ["core/base"],
    "core/piece": ["core/codec", "core/expr"],
    "core/vasl/boards": ["core/archive", "core/grid"],
    "core/module": ["core/piece", "core/vasl/boards"],
    "core/game": ["core/module"],
    "core/queries": ["core/game"],
    "core/play": ["core/queries", "core/render"],
    "core/session": ["core/play"],
    "core/design": ["core/session"],
    "core/live": ["core/session"],
    "core/net": ["core/live"],
    "core/vasl/los": ["core/base"],
    "core/vasl/terrain": ["core/game", "core/vasl/los"],
    "core/render": ["core/vasl/terrain"],
    "core/animation": ["core/render", "core/queries"],
    "core/gamepack": ["core/session"],
    "core/operations": ["core/animation", "core/design", "core/gamepack", "core/net"],
    "ui": ["core/operations"],
    "app/mcp": ["core/operations"],
    "app/cli": ["app/mcp"],
    "app/gui": ["ui"],
    "app/manual": ["app/cli", "app/gui"],
    "resources/sample": ["core/render", "core/session"],
}
# Each of these libraries has one user.
LIBRARIES: dict[str, str] = {
    "quazip/": "core/archive",
    "libdeflate.h": "core/archive",
    "unicode/": "core/archive",
    "lzma.h": "core/codec",
    "QTcp": "core/net",
    "librsvg/": "core/render",
    "litehtml": "core/render",
    "webp/": "core/animation",
    "gif_lib.h": "core/animation",
}
INCLUDE = re.compile(r'^#include\s+(["<])([^">]+)', re.MULTILINE)
QOBJECT = re.compile(r"\bQ_OBJECT\b|\bpublic QObject\b")


def allowed(layer: str) -> set[str]:
    return {layer}.union(*(allowed(used) for used in USES[layer]))


def layer_of(path: str) -> str | None:
    return next((layer for layer in USES if path.startswith(layer + "/")), None)


def faults(path: Path) -> Iterator[str]:
    layer = layer_of(path.relative_to(ROOT).as_posix())
    if layer is None:
        yield "is in no known layer"
        return
    text = path.read_text(encoding="utf-8")
    for bracket, header in INCLUDE.findall(text):
        owner = next((user for library, user in LIBRARIES.items() if header.startswith(library)), layer)
        if owner != layer or (bracket == '"' and layer_of(header) not in allowed(layer)):
            yield f"may not include {header}"
    if layer.startswith("core/") and QOBJECT.search(text):
        yield "is in core, and may not derive from QObject"


def main() -> int:
    # Which of Qt's modules a layer sees is enforced by its link target.
    sources = [path for top in ("core", "ui", "app", "resources") for path in sorted((ROOT / top).rglob("*"))
               if path.suffix in (".h", ".cpp")]
    found = [f"{path.relative_to(ROOT)} {fault}" for path in sources for fault in faults(path)]
    print("\n".join(found) or f"{len(sources)} files keep to their layers")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
