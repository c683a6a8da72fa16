"""Translates many small modules with one run of the reference."""

import subprocess

from pytranslate import TranslationError, translate
from support.judges import judge

MARKER = "// -----\n"


def ours(source):
    """The LLVM IR, or None if it is refused."""
    try:
        return translate(source, "mlir-to-llvmir")
    except TranslationError:
        return None


def theirs(sources):
    """Likewise for each source. The reference may crash on one, and that is a refusal too."""
    if not sources:
        return []
    flags = ["--mlir-to-llvmir", "--split-input-file", f"--output-split-marker={MARKER[:-1]}"]
    done = subprocess.run(
        [judge("mlir-translate"), *flags],
        input=MARKER.join(sources),
        capture_output=True,
        text=True,
        errors="replace",
        env={"LLVM_DISABLE_SYMBOLIZATION": "1"},
    )
    outputs = [text or None for text in done.stdout.split(MARKER)]
    if done.returncode in (0, 1) and len(outputs) == len(sources):
        return outputs
    half = len(sources) // 2
    return theirs(sources[:half]) + theirs(sources[half:]) if half else [None]
