"""The reference refuses each case of the verifier's lit tests, and on the same line."""

import re
import subprocess

import pytest
from support.judges import ROOT, judge
from support.product import errors, translated


def cases(name):
    text = (ROOT / "lit-tests" / "verifier" / name).read_text()
    return re.sub(r"(?m)^ *// (expected|RUN).*\n", "", text).split("// -----")


def attempt(*command, input):
    return subprocess.run(command, input=input, capture_output=True, text=True, errors="replace")


@pytest.mark.parametrize("source", cases("mlir.mlir"), ids=lambda _: "")
def test_mlir_refuses_it(source):
    line = re.search(r":(\d+):\d+: error", attempt(judge("mlir-opt"), input=source).stderr)[1]
    assert errors(source, "mlir-to-mlir")[0].line == int(line)


@pytest.mark.parametrize("source", cases("llvm-ir.mlir"), ids=lambda _: "")
def test_only_llvm_refuses_it(source):
    assert translated(source, "mlir-to-mlir")
    assert attempt(judge("mlir-opt"), input=source).returncode == 0
    done = attempt(judge("mlir-translate"), "--mlir-to-llvmir", input=source)
    assert done.returncode or attempt(judge("llvm-as"), "-o", "/dev/null", input=done.stdout).stderr
