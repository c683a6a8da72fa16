"""The outside tools and files that some tests need. A missing one skips locally and fails in CI."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# Where tools/install-references puts the environments that come from conda-forge.
REFERENCES = Path(os.environ.get("PYTRANSLATE_REFERENCES", ROOT / "build" / "references"))


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def judge(name, release=22):
    """The path of a tool, such as judge("mlir-opt", 19) or judge("spirv-val")."""
    folders = [f"/usr/lib/llvm-{release}/bin", REFERENCES / f"mlir{release}" / "bin"]
    folders.append(REFERENCES / f"llvm{release}" / "bin")
    if release == 22:
        folders += [REFERENCES / "spirv" / "bin", REFERENCES / "pocl" / "bin", *os.get_exec_path()]
    return shutil.which(name, path=os.pathsep.join(map(str, folders))) or missing(name)


def shared(relative):
    """A file of the reference material that lies beside the checkout."""
    path = Path(os.environ.get("PYTRANSLATE_SHARED", ROOT.parent / "shared")) / relative
    return path if path.exists() else missing(path)


def run(*command, input=None, **options):
    """The output of a command that must succeed: text, unless `input` is bytes or text=False."""
    options.setdefault("text", not isinstance(input, bytes))
    done = subprocess.run(
        list(map(str, command)), input=input, capture_output=True, timeout=600, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def is_valid_llvm_ir(text):
    command = [judge("llvm-as"), "--disable-output"]
    return subprocess.run(command, input=text.encode(), capture_output=True).returncode == 0


def library_folder():
    return Path(run(judge("llvm-config"), "--libdir").strip())
