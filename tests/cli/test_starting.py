"""The command loads no more than it needs."""

import subprocess
import sys

from support.judges import ROOT


def output_of(*arguments):
    return subprocess.run(
        [sys.executable, "-P", *arguments], capture_output=True, text=True, check=True
    )


def test_a_translation_imports_nothing_heavy():
    flags = ["--mlir-to-llvmir", ROOT / "examples" / "sum.mlir"]
    report = output_of("-X", "importtime", "-m", "pytranslate", *flags).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "click" in imported
    assert not imported & {"inspect", "lark", "llvmlite", "rich", "subprocess", "uuid"}


def test_a_deferred_module_loads_when_it_is_used():
    program = """
import sys
from pytranslate.cli.deferring import deferring
with deferring(inspect=(), uuid=("UUID",)):
    import inspect, uuid as stand_in
print("dis" in sys.modules, inspect.cleandoc("  a"), "dis" in sys.modules)
from inspect import isfunction
import uuid
print(isfunction is inspect.isfunction, stand_in.UUID is object, uuid.UUID(int=1).int)
"""
    assert output_of("-c", program).stdout == "False a True\nTrue True 1\n"
