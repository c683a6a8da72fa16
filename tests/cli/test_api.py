"""`pytranslate.translate`."""

import gc
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytranslate import Options, TranslationError, TranslationWarning, translate
from pytranslate.registry import Registry

DECLARATION = 'llvm.func @"é"(i32)'


def test_text_or_bytes_in_and_text_or_bytes_out():
    assert 'declare void @"\\C3\\A9"(i32)' in translate(DECLARATION)
    assert translate(DECLARATION.encode()) == translate(DECLARATION)
    assert translate(DECLARATION, "mlir-to-llvmir", Options(emit_bitcode=True))[:2] == b"BC"


def test_the_exception_carries_the_diagnostics():
    with pytest.raises(TranslationError) as refusal:
        translate(f"{DECLARATION}\n{DECLARATION}", name="twice.mlir")
    [error] = pickle.loads(pickle.dumps(refusal.value)).diagnostics
    assert (error.severity, error.file, error.line, error.column) == ("error", "twice.mlir", 2, 1)
    assert (error.message, error.notes[0].line) == ("@é is defined twice", 1)
    assert str(refusal.value).startswith("twice.mlir:2:1: error: @é is defined twice\n")


def test_warnings_go_through_the_warnings_module():
    source = (
        '"llvm.func"() <{sym_name = "f", function_type = !llvm.func<i8 ()>, odd}> ({}) : () -> ()'
    )
    with pytest.warns(TranslationWarning, match="no property 'odd'"):
        translate(source)


def test_misuse_is_a_value_error():
    with pytest.raises(ValueError, match="did you mean 'mlir-to-llvmir'"):
        translate("", "mlir-to-llvm")
    with pytest.raises(ValueError, match="--emit-bitcode does not apply"):
        translate("", "mlir-to-mlir", Options(emit_bitcode=True))


def test_the_interpreter_is_left_as_it_was():
    before = gc.isenabled(), sys.getrecursionlimit(), sys.get_int_max_str_digits()
    translate(DECLARATION)
    assert (gc.isenabled(), sys.getrecursionlimit(), sys.get_int_max_str_digits()) == before


def test_threads_and_modules_do_not_see_each_other():
    def member_of(width):
        return translate(f'llvm.func @f(!llvm.struct<"s", (i{width})>)')

    with ThreadPoolExecutor(4) as pool:
        for width, text in enumerate(pool.map(member_of, range(1, 20)), 1):
            assert f"%s = type {{ i{width} }}" in text


def test_a_long_lived_process_gets_its_memory_back():
    def live_objects_after(round):
        scope = '#llvm.di_file<"{}" in "">'
        translate("\n".join(f"#a{n} = {scope.format(f'{round}.{n}')}" for n in range(15_000)))
        return sys.getallocatedblocks()

    counts = [live_objects_after(round) for round in range(10)]
    one_round = counts[1] - counts[0] if counts[1] > counts[0] else 60_000
    assert min(counts[5:]) < counts[0] + 4 * one_round


def test_a_translation_is_registered_once():
    registry = Registry()
    register = registry.register("x", "", print, str)
    register(print)
    with pytest.raises(ValueError, match="registered twice"):
        register(print)


@pytest.mark.parametrize(
    ("translation", "function"),
    [
        ("mlir-to-llvmir", "llvm.func @fN(%a: i32) {\nllvm.br ^b\n^b:\nBODY\nllvm.br ^b\n}\n"),
        ("mlir-to-mlir", "llvm.func @fN(%a: i32) {\nllvm.br ^b\n^b:\nBODY\nllvm.br ^b\n}\n"),
        ("import-llvm", "define void @fN(i32 %a) {\nbr label %b\nb:\nBODY\nbr label %b\n}\n"),
        ("llvm-to-spirv", "define void @fN(i32 %a) {\nbr label %b\nb:\nBODY\nbr label %b\n}\n"),
    ],
)
def test_a_module_is_freed_without_the_cycle_collector(translation, function):
    line = "%v{} = llvm.add %a, %a : i32" if "llvm." in function else "%v{} = add i32 %a, %a"
    function = function.replace("BODY", "\n".join(map(line.format, range(50))))
    source = "".join(function.replace("fN", f"f{number}") for number in range(100))
    translate(source, translation)
    gc.collect()
    gc.disable()
    try:
        translate(source, translation)
        assert gc.collect() < 5000, "that is more than an object for each op"
    finally:
        gc.enable()
