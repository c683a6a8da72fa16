"""`--mlir-to-mlir` against `mlir-opt`, and `spell` on what is too large for a message."""

import random
import struct
from pathlib import Path

import pytest
from support.judges import judge, run
from support.product import translated

from pytranslate import Options, translate
from pytranslate.ir.attributes import array_attr, dense_array_attr, string_attr
from pytranslate.ir.elements import dense_attr
from pytranslate.ir.floats import FORMATS
from pytranslate.ir.types import I8, tensor_type, tuple_type
from pytranslate.options import flag_of

INPUTS = sorted((Path(__file__).parent / "inputs").glob("*.mlir"))
MODES = [
    {},
    {"mlir_print_debuginfo": True},
    {"mlir_print_op_generic": True},
    {"mlir_print_op_generic": True, "mlir_print_debuginfo": True},
    {"mlir_print_local_scope": True, "mlir_print_debuginfo": True},
    {"mlir_print_unique_ssa_ids": True, "mlir_print_elementsattrs_with_hex_if_larger": 1},
    {"mlir_elide_elementsattrs_if_larger": 2, "mlir_elide_resource_strings_if_larger": 22},
]


def printed(source, **options):
    options = Options(allow_unregistered_dialect=True, **options)
    return translate(source, "mlir-to-mlir", options, name="<stdin>")


def reference(source, **options):
    flags = [f"{flag_of(name)}={int(value)}" for name, value in options.items()]
    return run(judge("mlir-opt"), "--allow-unregistered-dialect", *flags, input=source)


@pytest.mark.parametrize("mode", MODES, ids="+".join)
@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_prints_as_the_reference(path, mode):
    assert printed(path.read_text(), **mode) == reference(path.read_text(), **mode)


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_every_form_reads_back_the_same(path):
    expected = printed(path.read_text(), mlir_print_debuginfo=True)
    for mode in ({}, {"mlir_print_op_generic": True}):
        text = printed(path.read_text(), mlir_print_debuginfo=True, **mode)
        assert printed(text, mlir_print_debuginfo=True) == expected


def test_names_and_numbers_are_spelt_as_by_the_reference():
    names = [f"{lead}\\{code:02X}" for lead in ("", "a") for code in range(1, 256)]
    lines = [*range(990, 1110), *range(999_990, 1_000_010), (1 << 32) - 1, *range(1000)]
    ops = [f'"t.op"() {{"{name}" = @"{name}"}} : () -> () loc("{name}")' for name in names]
    ops += [f'"t.op"() : () -> () loc("f":{line}:1)' for line in lines]
    source, mode = "\n".join(ops), {"mlir_print_debuginfo": True}
    assert printed(source, **mode) == reference(source, **mode)


@pytest.mark.parametrize(
    "first",
    [
        "distinct[0]<>",
        "dense_resource<b> : tensor<1xi8>",
        "[1, affine_map<(d0) -> (0)>]",
        "loc(fused[])",
    ],
)
def test_what_first_needs_the_aliases_may_come_late(first):
    later = "distinct[1]<[distinct[2]<>, dense_resource<a> : tensor<1xi8>, affine_map<() -> ()>]>"
    ops = ['"t.plain"() : () -> ()'] * 3000
    ops += [f'"t.op"() {{a = {attribute}}} : () -> ()' for attribute in (first, later)]
    ops.append('{-# dialect_resources: {builtin: {a: "0x0100000001", b: "0x0100000002"}} #-}')
    assert printed("\n".join(ops)) == reference("\n".join(ops))


def test_floats_have_the_digits_of_the_reference():
    generator = random.Random(0)
    numbers = [
        f"0x{generator.getrandbits(format.width) | (format.width == 80) << 63:X} : {name}"
        for name, format in FORMATS.items()
        for _ in range(60)
    ]
    for _ in range(600):
        value = round(generator.random(), generator.randint(1, 9)) * 10 ** generator.randint(-6, 9)
        numbers.append(f"0x{struct.pack('>d', value).hex()} : f64")
        numbers.append(f"0x{struct.pack('>f', value).hex()} : f32")
    source = f"module attributes {{x.a = [{', '.join(numbers)}]}} {{}}"
    assert printed(source).split(", ") == reference(source).split(", ")


def test_a_long_chain_of_aliases_is_printed():
    lines = ['#t0 = #llvm.di_basic_type<name = "int">']
    lines += [f"#t{n} = #llvm.di_derived_type<baseType = #t{n - 1}>" for n in range(1, 5001)]
    source = "\n".join([*lines, "module attributes {x.a = #t5000} {}"])
    assert "x.a = #di_derived_type4999}" in translated(source, "mlir-to-mlir")
    inline = translated(source, "mlir-to-mlir", mlir_print_local_scope=True)
    assert inline.count("baseType") == 5000


def test_messages_spell_only_the_start_of_what_is_huge():
    doubled, deep = I8, array_attr(())
    for _ in range(200):
        doubled = tuple_type((doubled, doubled))
    for _ in range(20_000):
        deep = array_attr((deep,))
    wide = dense_array_attr(tuple(range(100_000)))
    for entity in (doubled, deep, wide, string_attr("x" * 10**6)):
        assert "..." in repr(entity)
        assert len(repr(entity)) < 500
    weights = dense_attr(tensor_type((256_000,), I8), bytes(range(256)) * 1000)
    assert repr(weights) == "dense<...> : tensor<256000xi8>"
