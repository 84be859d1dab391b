"""Checks that each catalogue in translations/ is complete, and in step with the sources."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ["app", "core", "ui", "translations"]
PLURALS_ONLY = "en"
SPELLINGS_ONLY = "en_US"
PLACEHOLDER = re.compile(r"%L?(?:n|\d\d?)")
NO_ACCELERATOR = re.compile(r"&&|&#?\w+;")


class Key(NamedTuple):
    context: str
    source: str
    disambiguation: str


@dataclass(frozen=True)
class Message:
    is_plural: bool
    forms: list[str]
    state: str | None  # unfinished, vanished or obsolete


Catalogue = dict[Key, Message]


def read(path: Path) -> Catalogue:
    catalogue: Catalogue = {}
    for context in ElementTree.parse(path).iterfind("context"):
        for message in context.iterfind("message"):
            key = Key(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""))
            is_plural = message.get("numerus") == "yes"
            forms = message.iterfind("translation/numerusform" if is_plural else "translation")
            marked = message.find("translation[@type]")
            catalogue[key] = Message(is_plural, [form.text or "" for form in forms],
                                     None if marked is None else marked.get("type"))
    return catalogue


def blank_catalogue(language: str) -> Catalogue:
    """Every text of the sources, with as many empty forms as the language has."""
    tools = subprocess.check_output(["qtpaths6", "--query", "QT_HOST_BINS"], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "blank.ts"
        run = subprocess.run([str(Path(tools) / "lupdate"), "-silent", "-I", ".", *SOURCES, "-target-language",
                              language, "-ts", str(path)], cwd=ROOT, stderr=subprocess.PIPE, text=True, check=False)
        # A warning, as of a class without Q_OBJECT, means a text that the program will not find.
        if run.returncode != 0 or run.stderr:
            sys.exit(f"lupdate: {run.stderr}")
        return read(path)


def accelerator_count(text: str) -> int:
    return len(re.findall(r"&\w", NO_ACCELERATOR.sub("", text)))


def fault_of_form(source: str, form: str) -> str | None:
    if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)):
        return "has other placeholders than its source"
    if accelerator_count(form) != accelerator_count(source):
        return f"needs {accelerator_count(source)} accelerator(s)"
    # French may well begin with a space, as before a colon.
    if (source[0].isspace() and not form[0].isspace()) or source[-1].isspace() != form[-1].isspace():
        return "lacks or adds white space at an end"
    return None


def fault_of(key: Key, message: Message, blank: Message | None) -> str | None:
    if blank is None or message.state in ("vanished", "obsolete"):
        return "is obsolete"
    if message.state == "unfinished" or not any(message.forms):
        return "is unfinished"
    if ("%n" in key.source) != blank.is_plural:
        return "needs both %n and a count in the source, or neither"
    if message.is_plural != blank.is_plural or len(message.forms) != len(blank.forms) or not all(message.forms):
        return f"needs {len(blank.forms)} form(s)"
    return next(filter(None, (fault_of_form(key.source, form) for form in message.forms)), None)


def faults(language: str, catalogue: Catalogue, blank: Catalogue) -> Iterator[tuple[Key, str]]:
    wanted = {key: message for key, message in blank.items() if message.is_plural or language != PLURALS_ONLY}
    if language != SPELLINGS_ONLY:
        yield from ((key, "is missing") for key in wanted if key not in catalogue)
    for key, message in catalogue.items():
        if fault := fault_of(key, message, wanted.get(key)):
            yield key, fault


def main() -> int:
    paths = sorted((ROOT / "translations").glob("hexlens_*.ts"))
    found: list[str] = []
    for path in paths:
        language = path.stem.removeprefix("hexlens_")
        found += [f"{path.name}: {key.context}: {key.source!r} {fault}"
                  for key, fault in faults(language, read(path), blank_catalogue(language))]
    if found:
        print("\n".join(found))
        print(f"{len(found)} faults. Build the target update_translations, and translate what is unfinished.")
        return 1
    print(f"{len(paths)} catalogues are complete")
    return 0


if __name__ == "__main__":
    sys.exit(main())
