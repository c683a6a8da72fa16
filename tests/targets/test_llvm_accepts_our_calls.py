"""We accept a call of an intrinsic, or inline assembly, only where LLVM's verifier does."""

from random import Random

import pytest
from llvmlite import binding
from support.batch_export import ours, theirs
from support.op_uses import guess_call
from support.product import errors

from pytranslate.dialects.llvm.intrinsics import patterns_of, signatures_of
from pytranslate.writers.llvmir.instructions.intrinsic_rules import is_for_llvm


def assert_same_verdicts(sources, expected):
    verdicts = [ours(source) is not None for source in sources]
    assert [
        s for s, one, other in zip(sources, verdicts, expected, strict=True) if one != other
    ] == []
    assert min(verdicts.count(True), verdicts.count(False)) >= 40


def test_calls_of_every_target_independent_intrinsic():
    random = Random(1)
    names = [name for name in signatures_of("generic") if "metadata" not in patterns_of(name)]
    names = [name for name in names if not is_for_llvm(name)]
    sources = [guess_call(name, random) for name in names for _ in range(2)]
    assert_same_verdicts(sources, [output is not None for output in theirs(sources)])


def assembly(random):
    pieces = [
        "=r",
        "=r",
        "=&r",
        "=*m",
        "r",
        "r",
        "r",
        "*m",
        "0",
        "1",
        "%r",
        "~{memory}",
        "{ax}",
        "r|m",
    ]
    pieces += ["", "=", "~r", "&r", "!i", "{ax", "=0", "*", "^Yz", "=%%r"] * (random.random() < 0.3)
    constraints = random.sample(pieces, random.randrange(5))
    if random.random() < 0.8:
        constraints.sort(key=lambda text: (text.startswith("~"), not text.startswith("=")))
    passed = [text for text in constraints if "*" in text or not text.startswith(("=", "~"))]
    outputs = sum(text.startswith("=") and "*" not in text for text in constraints)
    if random.random() < 0.2:
        passed, outputs = random.sample(pieces, random.randrange(3)), random.randrange(3)
    return ",".join(constraints), ["*" in text for text in passed], outputs


def as_mlir(constraints, indirect, outputs):
    described = ", ".join("{elementtype = i32}" if flag else "{}" for flag in indirect)
    result = {0: "()", 1: "i32"}.get(outputs, f"!llvm.struct<({', '.join(['i32'] * outputs)})>")
    values, types = (", ".join([text] * len(indirect)) for text in ("%p", "!llvm.ptr"))
    asm = f'operand_attrs = [{described}] "", "{constraints}" {values} : ({types}) -> {result}'
    return f"llvm.func @f(%p: !llvm.ptr) {{\nllvm.inline_asm {asm}\nllvm.return\n}}"


def llvm_accepts(constraints, indirect, outputs):
    """The reference is no judge here: it writes assembly that LLVM cannot read back."""
    result = {0: "void", 1: "i32"}.get(outputs, f"{{{', '.join(['i32'] * outputs)}}}")
    values = ", ".join(f"ptr {'elementtype(i32) ' * flag}%p" for flag in indirect)
    call = f'call {result} asm "", "{constraints}"({values})'
    try:
        binding.parse_assembly(f"define void @f(ptr %p) {{ {call} ret void }}").verify()
    except RuntimeError:
        return False
    return True


def test_constraints_of_inline_assembly():
    random = Random(2)
    cases = [assembly(random) for _ in range(600)]
    verdicts = [llvm_accepts(*case) for case in cases]
    assert_same_verdicts([as_mlir(*case) for case in cases], verdicts)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ('"llvm.gcroot"(%p, %p) : (!llvm.ptr, !llvm.ptr) -> ()', "must be an alloca"),
        (
            '"llvm.stackprotector"(%p, %p) : (!llvm.ptr, !llvm.ptr) -> ()',
            "must resolve to an alloca",
        ),
    ],
)
def test_llvm_judges_the_rare_intrinsics(call, reason):
    (error,) = errors(
        f"llvm.func @f(%p: !llvm.ptr) {{\nllvm.call_intrinsic {call}\nllvm.return\n}}"
    )
    assert reason in error.message
    assert ":2:1: error" in str(error)
