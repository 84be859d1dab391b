"""Runs clang-tidy on every source file, or on those given.

A file is skipped if it has passed before with the same text, project headers and rules.
"""

import argparse
import hashlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
EMPTY_MOCS = BUILD / "empty_mocs"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "hexlens" / "tidy"
TIDY = "clang-tidy-22"
INCLUDE = re.compile(rb'^#include\s+"([^"]+\.h)"', re.MULTILINE)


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


def lint(source: Path, options: list[str], rules: str) -> bool:
    stamp = PASSED / fingerprint(source, rules)
    if stamp.exists():
        return True
    command = [TIDY, "-p", BUILD, "--quiet", f"--extra-arg=-I{EMPTY_MOCS}", *options, source]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode == 0:
        stamp.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--analyzer", action="store_true", help="add the slow path-sensitive checks")
    arguments = parser.parse_args()
    options = ["--checks=clang-analyzer-*"] if arguments.analyzer else []
    sources = [path.resolve() for path in arguments.files] or [ROOT / name for name in output_of("git", "ls-files", "*.cpp").split()]
    settings = [".clang-tidy", "tests/.clang-tidy", "packaging/cmake/targets.cmake"]
    rules = output_of(TIDY, "--version") + str(options) + "".join((ROOT / name).read_text() for name in settings)

    prepare(sources)
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: lint(source, options, rules), sources))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
