"""Runs the public conformance suites, and fails on any case that is not a known difference.

Usage: python -m tools.check_conformance PYTRANSLATE [SUITE...]
"""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def known_differences() -> set[tuple[str, ...]]:
    """Each row of these files is a suite, a file, a chunk and the reason."""
    tables = (ROOT / ".ci" / "known-differences").glob("*.tsv")
    rows = [line.split("\t") for table in tables for line in table.read_text().splitlines()]
    return {tuple(row[:3]) for row in rows}


def main(tool: str, *suites: str) -> int:
    shared = Path(os.environ.get("PYTRANSLATE_SHARED", ROOT.parent / "shared"))
    references = Path(os.environ.get("PYTRANSLATE_REFERENCES", ROOT / "build" / "references"))
    path = os.pathsep.join([str(references / "spirv" / "bin"), os.environ["PATH"]])
    script = str(shared / "tools" / "conformance")
    command = [sys.executable, script, "-v", "--at-least", "0", "--tool", tool, *suites]
    report = subprocess.check_output(command, env={**os.environ, "PATH": path}, errors="replace")
    failures = {
        found.groups(): report[found.start() :][:1500]
        for found in re.finditer(r"(?m)^--- (\S+) (.+) chunk (\d*)$", report)
    }
    unexpected = sorted(failures.keys() - known_differences())
    for case in unexpected:
        print(failures[case], end="\n\n")
    print(report.splitlines()[-1])
    print(f"{len(failures) - len(unexpected)} known differences, {len(unexpected)} others")
    return int(bool(unexpected))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
