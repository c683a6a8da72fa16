"""Very large and very deep inputs, and what LLVM IR cannot hold."""

import resource
import subprocess

import pytest
from support.product import COMMAND, errors, translated


def chain(length):
    lines = [
        '#t0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">',
        '#f = #llvm.di_file<"f" in "d">',
    ]
    lines += [
        f"#t{n + 1} = #llvm.di_derived_type<tag = DW_TAG_const_type, baseType = #t{n}>"
        for n in range(length)
    ]
    variable = f'<name = "g", file = #f, line = 1, type = #t{length}>'
    lines.append(
        "llvm.mlir.global @g()"
        f" {{dbg_exprs = [#llvm.di_global_variable_expression<var = {variable}>]}} : i32"
    )
    return "\n".join(lines)


def test_metadata_chains_may_be_very_deep():
    assert translated(chain(99_000)).count("DW_TAG_const_type") == 99_000


def test_deeper_chains_are_refused():
    assert "more than 100000 levels deep" in errors(chain(100_001))[0].message


def test_a_huge_splat_is_written_without_being_held():
    count = 200_000_000
    source = f"llvm.mlir.global @g(dense<7> : tensor<{count}xi32>) : !llvm.array<{count} x i32>"
    with subprocess.Popen(
        [*COMMAND, "--mlir-to-llvmir"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30)),
    ) as process:
        process.stdin.write(source.encode())
        process.stdin.close()
        sevens = sum(chunk.count(b"7") for chunk in iter(lambda: process.stdout.read(1 << 20), b""))
    assert (process.returncode, sevens) == (0, count)


def test_the_data_of_a_constructor_is_kept():
    source = """
    llvm.mlir.global @key(0 : i8) : i8
    llvm.func @start() { llvm.return }
    llvm.mlir.global_ctors ctors = [@start], priorities = [1 : i32], data = [@key]"""
    assert "{ i32 1, ptr @start, ptr @key }" in translated(source)


def test_a_nested_module_is_never_dropped():
    source = "module @outer { module @inner { llvm.func @f() } }"
    assert "--module=NAME" in errors(source)[0].message
    assert "declare void @f()" in translated(source, module="inner")


def test_quotes_in_the_key_of_an_attribute_are_escaped():
    assert '"a\\22b"="c"' in translated(
        'llvm.func @f() attributes {passthrough = [["a\\"b", "c"]]}'
    )


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "llvm.mlir.global @g(dense_resource<__elided__> : tensor<3xi8>) : !llvm.array<3 x i8>",
            "elided when the file was printed",
        ),
        (
            "llvm.mlir.global @g(dense_resource<gone> : tensor<3xf32>) : !llvm.array<3 x f32>",
            "the resource 'gone'",
        ),
        ("llvm.mlir.global @g(dense<[1, 2]> : tensor<2xi8>) : !llvm.array<3 x i8>", "2 elements"),
        ("llvm.mlir.global @g(1.5 : f32) : i8", "cannot make a constant"),
        ("llvm.mlir.global @g(0 : i8) {alignment = 0x200000000} : i8", "2^32"),
        ('llvm.func @f(!llvm.struct<"a", (struct<"a">)>)', "contains itself"),
        ('llvm.func @"a\\00b"()', "NUL"),
    ],
)
def test_refusals(source, message):
    [error] = errors(source)
    assert (error.line, error.column) == (1, 1)
    assert message in error.message
