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
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "hexlens" / "tidy"
TIDY = "clang-tidy-22"
INCLUDE = re.compile(rb'^#include\s+"([^"]+\.h)"', re.MULTILINE)


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def prepare() -> None:
    """Makes the compile commands, the precompiled headers, and what moc makes for the tests."""
    output_of("cmake", "--preset", "lint", "--log-level=ERROR")
    targets = [line.split(":")[0] for line in output_of("ninja", "-C", BUILD, "-t", "targets", "all").splitlines()]
    output_of("ninja", "-C", BUILD, *(name for name in targets if re.fullmatch(r"hexlens_pch_\w+|test_\w+_autogen", name)))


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
    done = subprocess.run([TIDY, "-p", BUILD, "--quiet", *options, source], capture_output=True, text=True)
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

    prepare()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: lint(source, options, rules), sources))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
