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
    assert not imported & {"inspect", "lark", "llvmlite", "rich", "subprocess"}


def test_a_deferred_module_loads_when_it_is_used():
    program = """
import sys
from pytranslate.cli.deferring import defer_import
defer_import("inspect")
import inspect
print("dis" in sys.modules, inspect.cleandoc("  a"), "dis" in sys.modules)
from inspect import isfunction
print(isfunction is inspect.isfunction)
"""
    assert output_of("-c", program).stdout == "False a True\nTrue\n"
