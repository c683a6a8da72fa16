"""The table of intrinsics against LLVM's own view of them."""

import re
from itertools import product

import pytest
from support.judges import judge, run

from pytranslate.dialects.llvm import types as llvm
from pytranslate.dialects.llvm.intrinsic_types import Overloads
from pytranslate.dialects.llvm.intrinsics import (
    IntrinsicError,
    is_intrinsic,
    resolve_intrinsic,
    signatures_of,
)
from pytranslate.ir.definitions import Dialect
from pytranslate.ir.types import F32, F64, I1, I32, I64, VectorType, shaped_like, vector_type

V4I32, V8F64 = vector_type((4,), I32), vector_type((8,), F64)
SAMPLES = {
    "any": [I32, V4I32],
    "any:int": [I64, V4I32],
    "any:float": [F32, V8F64],
    "any:vector": [vector_type((840,), I64), V8F64],
    "any:pointer": [llvm.pointer_type(1)],
}
NAMES = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double", "f128": "fp128"}


def text(type):
    if isinstance(type, VectorType):
        return f"<{'vscale x ' * type.is_scalable}{type.count} x {text(type.element)}>"
    if isinstance(type, llvm.StructType):
        return f"{{ {', '.join(map(text, type.elements))} }}" if type.elements else "{}"
    if isinstance(type, llvm.PointerType):
        return f"ptr addrspace({type.address_space})" if type.address_space else "ptr"
    if isinstance(type, llvm.TargetType):
        return f'target("{type.identifier}")'
    name = f"i{type.width}" if type.name == "integer" else type.name.removeprefix("llvm.")
    return NAMES.get(name, name)


def some_use(name, signature):
    slots = [slot.split()[0] for slot in signature.split(";")[1:] if slot != "..."]
    results = slots[0].split("+")
    patterns = results + slots[1:]
    for choice in product(*(SAMPLES[pattern] for pattern in patterns if pattern in SAMPLES)):
        overloads, rest = Overloads(), iter(choice)
        overloads.types = list(choice)
        types = [
            next(rest)
            if pattern in SAMPLES
            else shaped_like(choice[0], llvm.PTR)
            if pattern.startswith("pointers")
            else overloads.type_of(pattern)
            for pattern in patterns
        ]
        if None not in types:
            count = len(results)
            result = types[0] if count == 1 else llvm.struct_type(tuple(types[:count]))
            return resolve_intrinsic(name, result, tuple(types[count:]))
    raise AssertionError(f"no use of {name}")


def declaration(found, with_attributes):
    def joined(*words):
        return " ".join(word for word in words if word)

    attributes = [found.result_attributes, *found.parameter_attributes]
    result, *words = attributes if with_attributes else [""] * len(attributes)
    parameters = [joined(text(t), w) for t, w in zip(found.type.parameters, words, strict=True)]
    listed = ", ".join(parameters + ["..."] * found.type.is_variadic)
    return joined("declare", result, text(found.type.result), f"@{found.name}({listed})")


def test_llvm_declares_every_signature_as_we_do():
    uses = [
        some_use(name, signature)
        for target in Dialect("intrinsics").names("target")
        for signature, name in {s: name for name, s in signatures_of(target).items()}.items()
    ]
    # LLVM's parser replaces these with records and with plain instructions.
    uses = [use for use in uses if not use.name.startswith(("llvm.dbg.", "llvm.x86.avx512.broadc"))]
    source = "\n".join(declaration(use, False) for use in uses)
    output = run(judge("opt"), "-S", input=source)
    groups = dict(re.findall(r"attributes (#\d+) = \{ (.*) \}", output))
    found = re.findall(r"(?m)^(declare .*?)(?: (#\d+))?$", output)
    theirs = {line: groups.get(number, "") for line, number in found}
    assert len(uses) > 2000
    ours = {declaration(use, True): use.function_attributes for use in uses}
    assert sorted(ours.items() ^ theirs.items()) == []


def test_a_suffix_is_worked_out_from_the_types():
    found = resolve_intrinsic("llvm.memcpy.inline.p9", llvm.VOID, (llvm.PTR, llvm.PTR, I64, I1))
    assert (found.name, found.immediates) == ("llvm.memcpy.inline.p0.p0.i64", (3,))
    assert is_intrinsic("llvm.sqrt.f32")
    assert not is_intrinsic("llvm.trap.f32")


@pytest.mark.parametrize(
    ("name", "result", "parameters", "message"),
    [
        ("llvm.sqrtt", F32, (F32,), "did you mean 'llvm.sqrt'"),
        ("llvm.sqrt", F32, (), "takes 1 argument, not 0"),
        ("llvm.sqrt", F32, (F64,), "argument 1 must be f32, not f64"),
        ("llvm.sqrt", I32, (I32,), "the result must be a float"),
        ("llvm.sadd.with.overflow", I32, (I32, I32), "a literal struct of 2 members"),
    ],
)
def test_calls_that_do_not_fit(name, result, parameters, message):
    with pytest.raises(IntrinsicError, match=message):
        resolve_intrinsic(name, result, parameters)
