"""The package installs from a git URL where there is no C compiler, and runs anywhere."""

import os
import sys

import pytest
from support.judges import ROOT, run


@pytest.mark.skipif(not os.environ.get("CI"), reason="it downloads the build's requirements")
def test_from_git_without_a_compiler(tmp_path):
    environment = {**os.environ, "CC": "no-such-compiler", "PYTHONPATH": ""}
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", f"git+{ROOT.as_uri()}", env=environment)
    installed = [tmp_path / "venv/bin/pytranslate"]
    assert "(interpreted build)" in run(*installed, "--version", env=environment)
    example = (ROOT / "examples" / "sum.mlir").read_text()
    output = run(*installed, "--mlir-to-llvmir", input=example, cwd=tmp_path, env=environment)
    assert "define i32 @sum()" in output
    assert list((tmp_path / "venv").glob("lib/*/site-packages/pytranslate/grammar/mlir.lark"))
