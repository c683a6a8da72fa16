"""Uses of every intrinsic op and every op of the target dialects, against the reference."""

import re
from pathlib import Path
from random import Random

import pytest
from support.batch_export import MARKER, ours, theirs
from support.judges import judge, run
from support.op_uses import guess
from support.product import translated

from pytranslate.ir.definitions import find_dialect, find_row

PARTICULAR = (Path(__file__).parent / "particular_uses.mlir").read_text()
# The reference translates none of these. Each of them has a test in lit-tests/targets.
NOT_IN_REFERENCE = {
    "nvvm.barrier.arrive",
    "nvvm.inline_ptx",
    "nvvm.mbarrier.try_wait.parity",
    "nvvm.wgmma.mma_async",
    "ptr.from_ptr",
    "ptr.get_metadata",
    "ptr.to_ptr",
    "rocdl.exp",
}


def ops_to_guess(prefix):
    names = find_dialect(prefix.partition(".")[0]).names("op")
    written = set(re.findall(r"[\w.]+", PARTICULAR)) - {"llvm.intr.assume"}
    names = [name for name in names if name.startswith(prefix) and ".dbg." not in name]
    return sorted(set(names) - written - NOT_IN_REFERENCE)


def accepted_uses(name):
    """Uses in the op's own syntax, each with our translation."""
    random, found = Random(name), {}
    wanted = 6 if find_row("call", name) else 2 if name.startswith(("llvm", "arm")) else 1
    for attempt in range(400):
        source = guess(name, random)
        if source not in found and (output := ours(source)):
            found[source] = output
        if len(found) == wanted or (found and attempt > 40):
            break
    return [(translated(source, "mlir-to-mlir"), output) for source, output in found.items()]


@pytest.mark.parametrize(
    "prefix", ["llvm.intr.", "nvvm.", "rocdl.", "arm_neon.", "arm_sve.", "arm_sme."]
)
def test_guessed_uses_translate_as_in_the_reference(prefix):
    names = ops_to_guess(prefix)
    uses = [(name, *use) for name in names for use in accepted_uses(name)]
    expected = theirs([source for _, source, _ in uses])
    agreed = set()
    for (name, source, output), reference in zip(uses, expected, strict=True):
        if reference is not None:
            # LLVM names some arguments of NVVM's intrinsics in comments.
            assert output == re.sub(r"/\*.*?\*/ ", "", reference), source
            agreed.add(name)
    assert sorted(agreed) == names
    valid = [use for use, reference in zip(uses, expected, strict=True) if reference is not None]
    joined = MARKER.join(source for _, source, _ in valid)
    printed = run(judge("mlir-opt"), "--split-input-file", input=joined).split(MARKER)
    assert [ours(source) for source in printed] == [output for _, _, output in valid]


@pytest.mark.parametrize("source", PARTICULAR.split(MARKER), ids=lambda text: str(len(text)))
def test_particular_uses_translate_as_in_the_reference(source):
    reference = run(judge("mlir-translate"), "--mlir-to-llvmir", input=source)
    printed = [run(judge("opt"), "-S", input=text) for text in (translated(source), reference)]
    assert printed[0] == printed[1]
    reprinted = run(judge("mlir-opt"), input=translated(source, "mlir-to-mlir"))
    assert translated(reprinted) == translated(source)


@pytest.mark.parametrize("form", ["mlir_print_op_generic", "emit_bytecode"])
def test_particular_uses_pass_between_us_and_mlir_opt_in_other_forms(form):
    for source in PARTICULAR.split(MARKER):
        expected = translated(source, "mlir-to-mlir")
        written = run(judge("mlir-opt"), "--" + form.replace("_", "-"), input=source.encode())
        assert translated(written, "mlir-to-mlir") == expected
        written = translated(source, "mlir-to-mlir", **{form: True})
        read = run(judge("mlir-opt"), input=written)
        assert translated(read, "mlir-to-mlir") == expected


def test_every_ptr_op_has_a_particular_use():
    assert ops_to_guess("ptr.") == []
