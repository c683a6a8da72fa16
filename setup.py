"""Builds the parser tables, and compiles the hot modules with mypyc if there is a C compiler.

PYTRANSLATE_BUILD=interpreted skips the compiler.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent
# Most modules only call the interpreter, and gain nothing from a slower build. These run for each
# byte or op, as do mypyc's own `*_ops` files, and are optimised as one program.
HOT_FILES = (
    "byte_classes", "_parser", "_tree", "_shapes", "_names", "_name_table", "_reader", "_cursor",
    "_operations", "_by_signature", "_control_flow", "_statements", "_scopes", "_bodies",
    "_records", "verifier___structure", "_printer", "_templates", "_speller", "_words", "_buffer",
    "_code", "llvmir___plans", "spirv___instructions", "_ops",
)  # fmt: skip
WHOLE_PROGRAM = ("-flto=auto", "-finline-limit=400", "--param=inline-unit-growth=100")


def compiled_modules() -> list[str]:
    lines = (ROOT / "pytranslate" / "compiled.txt").read_text().splitlines()
    paths: set[Path] = set()
    for line in lines:
        if line and not line.startswith("#"):
            named = set((ROOT / "pytranslate").glob(line.removeprefix("!")))
            paths = paths - named if line.startswith("!") else paths | named
    # A package's file loads sooner as it is, unless it imports compiled modules.
    kept = [p for p in paths if p.name != "__init__.py" or "\nfrom " in p.read_text("utf-8")]
    return sorted(str(path.relative_to(ROOT)) for path in kept)


def can_compile(*flags: str) -> bool:
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text("#include <Python.h>\nint main(void) { return 0; }\n")
        command = [*compiler.split(), *flags, "probe.c", "-I", sysconfig.get_path("include")]
        if shutil.which(command[0]) is None:
            return False
        return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0


def extensions() -> list[Any]:
    if os.environ.get("PYTRANSLATE_BUILD") == "interpreted" or not can_compile():
        return []
    # pip first asks only for metadata, which does not need the slow analysis.
    if not {"bdist_wheel", "build_ext"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    return mypycify(
        compiled_modules(),
        opt_level="1",
        debug_level="0",
        multi_file=True,
        group_name="pytranslate",
    )


class BuildWithTables(build_py):  # type: ignore[misc]
    def run(self) -> None:
        if self.editable_mode:
            return
        # A module that an earlier build compiled would otherwise shadow today's source.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()
        sys.path.insert(0, str(ROOT))
        from pytranslate.tablegen.build import build_tables

        package = Path(self.build_lib, "pytranslate")
        build_tables(ROOT, package / "_tables")
        shutil.copytree(ROOT / "grammar", package / "grammar", dirs_exist_ok=True)


class BuildOnEveryCore(build_ext):  # type: ignore[misc]
    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "unix":
            # Calls between modules, and to the interpreter, then skip the dynamic linker's stubs.
            self.compiler.compiler_so += ["-fvisibility=hidden", "-fno-plt"]
        # Some compilers lack the linker plug-in that this needs.
        hot_flags = ["-O3", *(WHOLE_PROGRAM if can_compile(*WHOLE_PROGRAM) else ())]
        for extension in self.extensions:
            extension.extra_link_args = [*extension.extra_link_args, *hot_flags]
        compile_files = self.compiler.compile

        def compile_one(source: str, options: dict[str, Any]) -> list[str]:
            if Path(source).stem.endswith(HOT_FILES):
                options = {**options, "extra_postargs": [*options["extra_postargs"], *hot_flags]}
            return list(compile_files([source], **options))

        def compile_each(sources: list[str], **options: Any) -> list[str]:
            largest_first = sorted(sources, key=os.path.getsize, reverse=True)
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                objects = pool.map(lambda source: compile_one(source, options), largest_first)
                return [path for paths in objects for path in paths]

        self.compiler.compile = compile_each
        self.parallel = os.cpu_count()
        super().build_extensions()


setup(
    ext_modules=extensions(),
    cmdclass={"build_py": BuildWithTables, "build_ext": BuildOnEveryCore},
)
