"""Runs clang-tidy on every source file, or on those given.

A file is skipped if it has passed before with the same text, project headers and rules. Most of a run goes into
Qt's headers, so the files of one unity batch are checked together. Their texts are joined, and not included,
since the analyzer and several checks look only at the main file.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
EMPTY_MOCS = BUILD / "empty_mocs"
JOINED = BUILD / "joined"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "hexlens" / "tidy"
TIDY = "clang-tidy-22"
INCLUDE = re.compile(rb'^#include\s+"([^"]+\.h)"', re.MULTILINE)
UNITY_MEMBER = re.compile(r'^#include "(.+)"', re.MULTILINE)
FINDING = re.compile(r"^(.+?):\d+:\d+: (?:error|warning):", re.MULTILINE)
# Inside Qt's shared containers the analyzer cannot count references. It spends its whole budget of paths there,
# and reports memory as freed that is not.
ANALYZER = ["--checks=clang-analyzer-*", *(f"--extra-arg={word}" for word in (
    "-Xclang", "-analyzer-config", "-Xclang", "c++-template-inlining=false,max-nodes=25000"))]


@dataclass(frozen=True)
class Batch:
    sources: list[Path]
    flags: list[str] | None  # None for a file that no target compiles, whose flags clang-tidy guesses


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    if done.returncode != 0:
        sys.exit(f"{done.stdout}{command[0]} failed")
    return done.stdout


def prepare(sources: list[Path]) -> None:
    """Makes the compile commands, the precompiled headers, and an empty .moc file for each source."""
    output_of("cmake", "--preset", "lint", "--log-level=ERROR")
    targets = output_of("ninja", "-C", BUILD, "-t", "targets", "all")
    output_of("ninja", "-C", BUILD, *re.findall(r"^(hexlens_pch_\w+):", targets, re.MULTILINE))
    # moc's output is not ours to lint, and CMake would compile every library before making it.
    EMPTY_MOCS.mkdir(exist_ok=True)
    for source in sources:
        (EMPTY_MOCS / f"{source.stem}.moc").touch()


@cache
def with_headers(path: Path) -> frozenset[Path]:
    included = (ROOT / name.decode() for name in INCLUDE.findall(path.read_bytes()))
    return frozenset({path}).union(*map(with_headers, included))


def fingerprint(source: Path, rules: str) -> str:
    digest = hashlib.sha256(rules.encode())
    for path in sorted(with_headers(source)):
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def batches_of(sources: list[Path]) -> list[Batch]:
    """The largest first, so that no core is left alone with one at the end."""
    left = set(sources)
    batches: list[Batch] = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        members = map(Path, UNITY_MEMBER.findall(file.read_text())) if file.parent.name == "Unity" else [file]
        if wanted := [member for member in members if member in left]:
            words = shlex.split(entry["command"])
            batches.append(Batch(wanted, words[1:words.index("-o")]))
            left -= set(wanted)
    batches += [Batch([source], None) for source in sorted(left)]
    return sorted(batches, key=lambda batch: -sum(source.stat().st_size for source in batch.sources))


def findings_in(batch: Batch, options: list[str]) -> str | None:
    command: list[str | Path] = [TIDY, "--quiet", f"--extra-arg=-I{EMPTY_MOCS}", *options]
    if batch.flags is None:
        done = subprocess.run([*command, "-p", BUILD, *batch.sources], capture_output=True, text=True)
        return None if done.returncode == 0 else done.stdout or done.stderr

    # The directive between two files tells readability-duplicate-include to start afresh.
    lines = [(source, number, line) for source in batch.sources
             for number, line in enumerate(["#undef HEXLENS_NEXT_FILE", *source.read_text().splitlines()])]
    joined = JOINED / batch.sources[0].relative_to(ROOT)
    joined.parent.mkdir(parents=True, exist_ok=True)
    joined.write_text("".join(f"{line}\n" for _, _, line in lines))
    done = subprocess.run([*command, joined, "--", *batch.flags], cwd=BUILD, capture_output=True, text=True)
    if done.returncode == 0:
        return None
    return re.sub(rf"{re.escape(str(joined))}:(\d+)", lambda place: "{}:{}".format(*lines[int(place[1]) - 1]),
                  done.stdout or done.stderr)


def clean_files_of(batch: Batch, options: list[str]) -> list[Path]:
    findings = findings_in(batch, options)
    if findings is None:
        return batch.sources
    print(findings, flush=True)
    faulty = set(map(Path, FINDING.findall(findings)))
    if not faulty or not faulty <= set(batch.sources) or "clang-diagnostic-error" in findings:
        return []
    return [source for source in batch.sources if source not in faulty]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--analyzer", action="store_true", help="add the slow path-sensitive checks")
    arguments = parser.parse_args()
    options = ANALYZER if arguments.analyzer else []
    sources = [path.resolve() for path in arguments.files] or [ROOT / name for name in output_of("git", "ls-files", "*.cpp").split()]
    settings = [".clang-tidy", "tests/.clang-tidy", "packaging/cmake/targets.cmake"]
    plain_rules = output_of(TIDY, "--version") + "".join((ROOT / name).read_text() for name in settings)
    # What passes with the analyzer also passes without it.
    stamps = {source: [PASSED / fingerprint(source, plain_rules + str(each)) for each in (options, [])]
              for source in sources}

    prepare(sources)
    PASSED.mkdir(parents=True, exist_ok=True)
    (JOINED / "tests").mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "tests" / ".clang-tidy", JOINED / "tests")
    batches = batches_of([source for source in sources if not stamps[source][0].exists()])

    def lint(batch: Batch) -> None:
        for source in clean_files_of(batch, options):
            for stamp in stamps[source]:
                stamp.touch()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lint, batches))
    clean = sum(stamps[source][0].exists() for source in sources)
    print(f"clang-tidy: {clean} of {len(sources)} files are clean")
    return 0 if clean == len(sources) else 1


if __name__ == "__main__":
    sys.exit(main())
