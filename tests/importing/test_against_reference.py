"""The import prints what `mlir-translate` prints."""

import re
from pathlib import Path

import pytest
from support.judges import judge, run
from support.product import translated

from pytranslate.dialects.llvm.intrinsic_types import Overloads
from pytranslate.dialects.llvm.intrinsics import signatures_of
from pytranslate.dialects.llvm.types import PTR, TOKEN, struct_type
from pytranslate.ir.types import F32, F64, I32, vector_type
from pytranslate.readers.llvmir.importing.intrinsics import op_for
from pytranslate.readers.llvmir.parsing.types import spelled

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.ll"))
FLAGS = [
    (),
    ("mlir_print_debuginfo",),
    ("import_structs_as_literals", "prefer_unregistered_intrinsics"),
    ("drop_di_composite_type_elements", "mlir_print_op_generic"),
]


def reference(source, *flags):
    words = ["--" + flag.replace("_", "-") for flag in flags]
    data = source if isinstance(source, bytes) else source.encode()
    return run(judge("mlir-translate"), "--import-llvm", *words, input=data).decode()


@pytest.mark.parametrize("flags", FLAGS, ids="+".join)
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_sample(sample, flags):
    text = sample.read_text()
    assert translated(text, "import-llvm", **dict.fromkeys(flags, True)) == reference(text, *flags)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_bitcode(sample):
    bitcode = run(judge("llvm-as"), input=sample.read_bytes())
    expected = reference(bitcode, "mlir_print_debuginfo")
    actual = translated(bitcode, "import-llvm", mlir_print_debuginfo=True)
    # The tag of a block is arbitrary, and LLVM picks it differently for bitcode and for text.
    assert re.sub(r"<id = \d+>", "", actual) == re.sub(r"<id = \d+>", "", expected)


OLD_TEXT = """
source_filename = "old.c"
declare void @llvm.lifetime.start.p0(i64, ptr nocapture)
declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, i32, <2 x i1>, <2 x i32>)
define <2 x i32> @f(ptr nocapture %p, <2 x i1> %mask) argmemonly readonly {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(i64 4, ptr %slot)
  %v = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 8, <2 x i1> %mask, <2 x i32> undef)
  ret <2 x i32> %v
}
"""


def test_retired_intrinsics_in_text_and_in_older_bitcode():
    expected = reference(OLD_TEXT)
    assert "alignment = 8 : i32" in expected
    assert translated(OLD_TEXT, "import-llvm") == expected
    bitcode = run(judge("llvm-as", 19), input=OLD_TEXT.encode())
    assert translated(bitcode, "import-llvm") == reference(bitcode)


PARTICULAR_TEXTS = {
    "constant condition": """
        define ptr @f() {
          br i1 true, label %end, label %other
        other:
          br label %end
        end:
          %p = phi ptr [null, %0], [@f, %other]
          ret ptr %p
        }""",
    "thunk": """
        define void @f(ptr %p, ...) {
          musttail call void (ptr, ...) %p(ptr %p, ...)
          ret void
        }""",
    "double-double": "@g = global ppc_fp128 0xMBFF80000000000000000000000000000",
    "block tag": """
        define ptr @f() !dbg !1 {
          br label %next
        next:
          ret ptr blockaddress(@f, %next)
        }
        !llvm.module.flags = !{!0}
        !llvm.dbg.cu = !{!2}
        !0 = !{i32 2, !"Debug Info Version", i32 3}
        !1 = distinct !DISubprogram(name: "f", file: !3, line: 7, type: !4, unit: !2)
        !2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3)
        !3 = !DIFile(filename: "f.c", directory: "")
        !4 = !DISubroutineType(types: !{})""",
}


@pytest.mark.parametrize("name", PARTICULAR_TEXTS)
def test_particular_text(name):
    text = 'source_filename = "f.c"\n' + PARTICULAR_TEXTS[name]
    expected = reference(text, "mlir_print_debuginfo")
    assert translated(text, "import-llvm", mlir_print_debuginfo=True) == expected


def test_a_thunk_still_passes_its_arguments_on():
    exported = translated(translated(PARTICULAR_TEXTS["thunk"], "import-llvm"))
    assert "(ptr %0, ...)\n" in run(judge("opt"), "-S", input=exported)


# LLVM's verifier wants more of these than types that fit.
_PARTICULAR = re.compile(r"coro\.id|lane|ptrmask|va_start|threadlocal|vp\.(\w*ext|\w*trunc|\w*ptr)")


def _use_of(name, signature):
    """A function that calls the intrinsic, with some choice of its overloaded types."""
    slots = [slot.partition(" ") for slot in signature.split(";")[1:]]
    results = slots[0][0].split("+")
    patterns = results + [slot[0] for slot in slots[1:]]
    element = F32 if re.search(r"\.f(?!pto)|matrix|itofp", name) else I32
    choices = {"any": I32, "any:int": I32, "any:float": F32, "any:pointer": PTR}
    choices["any:vector"] = vector_type((4,), element)
    overloads = Overloads()
    overloads.types = [choices[pattern] for pattern in patterns if pattern in choices]
    if re.search(r"vp\.(fpto|.itofp)", name):
        overloads.types[0 if "itofp" not in name else 1] = vector_type((4,), I32)
        overloads.types[1 if "itofp" not in name else 0] = vector_type((4,), F32)
    given = iter(overloads.types)
    types = [
        next(given)
        if p in choices
        else vector_type((4,), PTR)
        if "pointers" in p
        else overloads.type_of(p)
        for p in patterns
    ]
    result = types[0] if len(results) == 1 else struct_type(tuple(types[: len(results)]))
    arguments = []
    for index, type in enumerate(types[len(results) :]):
        value = {I32: f"1{index}", F32: f"{index}.5", TOKEN: "none"}.get(type, "poison")
        if "immarg" in slots[index + 1][2]:
            value = "0.5" if type is F64 else "0" if "vector" in name else "1"
            value = "2" if "matrix" in name and type is I32 else value
        arguments.append(f"{spelled(type)} {value}")
    call = f"call {spelled(result)} @{name}({', '.join(arguments)})"
    return f'define void @"of {name}"() {{\n  {call}\n  ret void\n}}\n'


def test_every_intrinsic_that_has_an_op():
    uses = [
        _use_of(name, signature)
        for name, signature in signatures_of("generic").items()
        if op_for(name) and "metadata" not in signature and not _PARTICULAR.search(name)
    ]
    assert len(uses) > 170
    text = "".join(uses)
    assert translated(text, "import-llvm") == reference(text)
