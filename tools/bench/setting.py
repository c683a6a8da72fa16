"""What a workload is, and what it has to work with."""

import os
import shutil
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
Command = Sequence[str | Path]
_LARGE = 3_000_000


def by_size(group: str, module: Path) -> str:
    """The targets are for large modules. In any format, a module has the size of its MLIR text."""
    return group if module.with_suffix(".mlir").stat().st_size >= _LARGE else f"{group}, under 3 MB"


@dataclass(frozen=True)
class Workload:
    """Two commands that do the same job. A group's figure is the geometric mean of its ratios."""

    group: str
    name: str
    ours: Command
    reference: Command


class Bench:
    def __init__(self, pytranslate: Path, folder: Path) -> None:
        self.pytranslate = pytranslate
        self.folder = folder
        self.output = folder / "output"
        self.shared = Path(os.environ.get("PYTRANSLATE_SHARED", ROOT.parent / "shared"))
        references = Path(os.environ.get("PYTRANSLATE_REFERENCES", ROOT / "build" / "references"))
        folders = ["/usr/lib/llvm-22/bin", references / "spirv/bin", references / "pocl/bin"]
        self._path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
        folder.mkdir(parents=True, exist_ok=True)

    def tool(self, name: str) -> str:
        found = shutil.which(name, path=self._path)
        if found is None:
            raise SystemExit(f"{name} is not installed; run tools/install-references")
        return found

    def made(self, name: str, make: Callable[[Path], object]) -> Path:
        """An input, which is made once and kept."""
        path = self.folder / name
        if not path.exists():
            make(path)
        return path

    def run(self, *command: str | Path) -> None:
        subprocess.run(command, check=True, cwd=self.folder)

    def real_modules(self, suffix: str, *sources: Path) -> list[Path]:
        """C and C++ programs at -O0, -O2 and -g, as ".mlir" or ".ll". By default, shared ones."""
        folder = self.folder / ("own" if sources else "programs")
        self.run(self.shared / "tools" / "make-inputs", folder, *sources)
        return sorted(folder.glob(f"*{suffix}"))

    def beside_mlir_translate(self, group: str, path: Path, *flags: str) -> Workload:
        """For a job that both tools take the same flags for."""
        arguments: list[str | Path] = [*flags, path, "-o", self.output]
        reference = self.tool("mlir-translate")
        return Workload(group, path.stem, [self.pytranslate, *arguments], [reference, *arguments])
