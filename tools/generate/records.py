"""TableGen records, as `llvm-tblgen --dump-json` gives them."""

import json
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any


@cache
def llvm_path(which: str) -> Path:
    """A folder of LLVM 22: "bindir" or "includedir"."""
    return Path(subprocess.check_output(["llvm-config-22", f"--{which}"], text=True).strip())


class Record:
    """A field that names other records gives those records; a missing one gives None."""

    def __init__(self, records: "Records", name: str) -> None:
        self._records = records
        self._fields = records.raw[name]
        self.name = name
        self.classes: list[str] = self._fields["!superclasses"]

    def __getitem__(self, field: str) -> Any:
        return self._records.resolve(self._fields.get(field))

    def is_a(self, *classes: str) -> bool:
        return any(name in self.classes for name in classes)


class Records:
    def __init__(self, files: Sequence[str]) -> None:
        source = "".join(f'include "{file}"\n' for file in files)
        command: list[str | Path] = [
            llvm_path("bindir") / "llvm-tblgen",
            "--dump-json",
            "-I",
            llvm_path("includedir"),
            # Some files include their neighbours without naming the folder.
            *(f"-I{llvm_path('includedir') / Path(file).parent}" for file in files),
        ]
        self.raw = json.loads(subprocess.check_output(command, input=source, text=True))

    def of_class(self, name: str) -> list[Record]:
        return [Record(self, found) for found in self.raw["!instanceof"].get(name, ())]

    def resolve(self, value: Any) -> Any:
        """A DAG becomes a list of (value, name) pairs."""
        if isinstance(value, list):
            return [self.resolve(item) for item in value]
        if isinstance(value, dict) and value["kind"] == "dag":
            return [(self.resolve(item), name) for item, name in value["args"]]
        if isinstance(value, dict) and value["kind"] == "def":
            return Record(self, value["def"])
        return value
