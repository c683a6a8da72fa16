"""Bytecode in and out, against `mlir-opt` of each release, and on damaged files."""

import random
import re
from pathlib import Path

import pytest
from support.judges import ROOT, judge, library_folder, run, shared
from support.product import errors, translated

from pytranslate import TranslationError
from pytranslate.bytecode.layouts import property_words
from pytranslate.ir.definitions import find_op
from tools.generate.dialects.properties import SOURCES, layouts

FOLDER = Path(__file__).parent / "inputs"
INPUTS = sorted(FOLDER.glob("*.mlir"))
CALL = """
llvm.func @g(i32) -> i32
llvm.func @f(%a: i32) -> i32 {
  %0 = llvm.call @g(%a) : (i32) -> i32
  llvm.return %0 : i32
}"""


def printed(source, **options):
    options |= {"allow_unregistered_dialect": True, "mlir_print_debuginfo": True}
    return translated(source, "mlir-to-mlir", **options)


def mlir_opt(source, *flags, release=22):
    data = source.encode() if isinstance(source, str) else source
    return run(judge("mlir-opt", release), "--allow-unregistered-dialect", *flags, input=data)


def reference_text(source):
    return mlir_opt(source, "--mlir-print-debuginfo").decode()


@pytest.mark.parametrize("version", range(7))
@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_reads_each_version_as_the_reference(path, version):
    # Properties of unknown ops have no place before version 5.
    text = path.read_text().replace("<{kept = 1}>", "" if version < 5 else "<{kept = 1}>")
    bytecode = mlir_opt(text, "--emit-bytecode", f"--emit-bytecode-version={version}")
    assert printed(bytecode) == reference_text(bytecode)


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_the_reference_reads_what_is_written(path):
    text = printed(path.read_text())
    assert reference_text(printed(text, emit_bytecode=True)) == reference_text(text)


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_round_trip(path):
    assert printed(printed(path.read_text(), emit_bytecode=True)) == printed(path.read_text())


@pytest.fixture(scope="module")
def samples():
    kernel = (ROOT / "examples" / "matmul-kernel.mlir").read_text()
    return {
        "llvm": CALL,
        "llvm ir": translated(CALL),
        "gpu": kernel,
        "spirv": translated(kernel, "mlir-to-spirv", emit_mlir=True),
        "spirv binary": translated(kernel, "mlir-to-spirv"),
    }


@pytest.mark.parametrize(
    ("translation", "sample"),
    [
        ("mlir-to-llvmir", "llvm"),
        ("mlir-to-spirv", "gpu"),
        ("serialize-spirv", "spirv"),
        ("test-spirv-roundtrip", "spirv"),
        ("test-spirv-roundtrip-debug", "spirv"),
    ],
)
def test_every_translation_of_mlir_reads_bytecode(samples, translation, sample):
    text = samples[sample]
    lines = {"mlir_print_debuginfo": True} if translation.endswith("debug") else {}
    # Locations name the input, which the API calls otherwise.
    bytecode = mlir_opt(text, "--emit-bytecode").replace(b"<stdin>", b"<input>")
    assert translated(bytecode, translation, **lines) == translated(text, translation, **lines)


@pytest.mark.parametrize(
    ("translation", "sample", "options"),
    [
        ("import-llvm", "llvm ir", {}),
        ("deserialize-spirv", "spirv binary", {}),
        ("test-spirv-roundtrip", "spirv", {}),
        ("mlir-to-spirv", "gpu", {"emit_mlir": True}),
    ],
)
def test_every_translation_to_mlir_writes_bytecode(samples, translation, sample, options):
    bytecode = translated(samples[sample], translation, emit_bytecode=True, **options)
    assert bytecode.startswith(b"ML\xefR")
    assert mlir_opt(bytecode) == mlir_opt(translated(samples[sample], translation, **options))


@pytest.mark.parametrize("dialect", SOURCES)
def test_rows_give_the_property_layouts_of_the_reference(dialect):
    expected = layouts(library_folder().parent / "include", dialect)
    assert {name: " ".join(property_words(find_op(name))) for name in expected} == expected


def users(bytecode):
    """The reference lists the users of each value in the order of its use list."""
    return mlir_opt(bytecode, "--mlir-print-value-users")


def with_jumbled_uses(seed):
    """Text gives uses that stand before their definition the reverse of the usual order."""
    generator = random.Random(seed)
    names = ["%a", "%b", "%c#0", "%c#1", "%d"]
    lines = [f'%u{n} = "x.use"({generator.choice(names)}) : (i32) -> i32' for n in range(30)]
    lines += ['%c:2 = "x.pair"() : () -> (i32, i32)', '%d = "x.own"(%d) : (i32) -> i32']
    generator.shuffle(lines)
    body, block = "\n".join(lines), '"x.use"(%a, %b) : (i32, i32) -> ()'
    return f""""x.region"() ({{ "x.go"()[^late] : () -> ()
        ^early: "x.graph"() ({{ {body} }}) : () -> ()
        ^late(%a: i32, %b: i32): {block} "x.go"()[^early] : () -> () }}) : () -> ()"""


@pytest.mark.parametrize("seed", range(4))
def test_use_list_orders_pass_from_bytecode_to_bytecode(seed):
    text = with_jumbled_uses(seed)
    bytecode = mlir_opt(text, "--emit-bytecode")
    assert users(printed(bytecode, emit_bytecode=True)) == users(bytecode)
    assert users(printed(text, emit_bytecode=True)) != users(bytecode)


def test_a_use_list_order_must_fit_its_value():
    use = '"x.use"(%a) : (i32) -> ()\n'
    bytecode = mlir_opt(f'{use * 4} %a = "x.def"() : () -> i32', "--emit-bytecode")
    # Four places in reverse; with one of them twice; and a swap of the first and the eighth.
    order, twice, swap = b"\x11\7\5\3\1", b"\x11\7\7\3\1", b"\x13\1\x0f\x0f\1"
    assert bytecode.count(order) == 1
    for damaged, problem in [(twice, "no permutation"), (swap, "does not fit")]:
        patched = bytecode.replace(order, damaged)
        [error] = errors(patched, "mlir-to-mlir", allow_unregistered_dialect=True)
        assert problem in error.message


def test_external_resources_are_kept():
    text = """{-# external_resources: {
        tool: {flag: true, text: "a \\22b\\22", blob: "0x080000000102"}, other: {off: false}
    } #-}"""
    bytecode, expected = mlir_opt(text, "--emit-bytecode"), mlir_opt(text).decode()
    assert 'blob: "0x080000000102"' in expected
    for source in (text, bytecode):
        assert translated(source, "mlir-to-mlir") == expected
        assert mlir_opt(printed(source, emit_bytecode=True)).decode() == expected


def test_a_compile_unit_keeps_its_split_file():
    unit = (
        '#llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = <"a" in "b">,'
        ' isOptimized = false, emissionKind = Full, splitDebugFilename = "a.dwo">'
    )
    bytecode = printed(f"module attributes {{x.unit = {unit}}} {{}}", emit_bytecode=True)
    assert '"a.dwo"' in printed(bytecode)
    assert '"a.dwo"' in reference_text(bytecode)


def test_attributes_with_one_text_stay_distinct():
    groups = ", ".join(f"#llvm.access_group<id = distinct[{n}]<>>" for n in range(3))
    bytecode = printed(f"module attributes {{x.a = [{groups}]}} {{}}", emit_bytecode=True)
    assert "[#access_group, #access_group1, #access_group2]" in printed(bytecode)


def test_attributes_that_repeat_within_text_are_shared_unless_distinct():
    text = """#root = #llvm.tbaa_root<id = "a>">
        #char = #llvm.tbaa_type_desc<id = "char", members = {<#root, 0>}>
        #pair = #llvm.tbaa_type_desc<id = "pair", members = {<#char, 0>, <#char, 1>}>
        module attributes {x.a = [
          #llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 0>,
          #llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 1>,
          #llvm.alias_scope<id = "a", domain = <id = distinct[0]<>>>,
          #llvm.alias_scope<id = "b", domain = <id = distinct[1]<>>>]} {}"""
    assert printed(printed(text, emit_bytecode=True)) == printed(text)


@pytest.mark.parametrize("release", [19, 20, 21])
def test_older_releases_translate_as_their_text(release):
    assert translated(mlir_opt(CALL, "--emit-bytecode", release=release)) == translated(CALL)


def test_samples_of_mlir_19_read_the_same_as_bytecode():
    samples = [path.read_text() for path in sorted(shared("older").glob("*.mlir"))]
    assert samples
    for text in samples:
        bytecode = mlir_opt(text, "--emit-bytecode", release=19)
        assert translated(bytecode, "mlir-to-mlir") == translated(text, "mlir-to-mlir")


@pytest.mark.parametrize("release", [19, 20, 21])
def test_debug_info_of_older_releases_stays_whole(release):
    program = """
    struct node { struct node *next; int value; };
    static int first(struct node *n) { return n->value; }
    int sum(struct node *n) { int s = 0; for (; n; n = n->next) s += first(n); return s; }"""
    flags = ["-xc", "-", "-g", "-S", "-emit-llvm", "-o-"]
    llvm_ir = run(judge("clang"), *flags, input=program)
    # The older importers do not know these.
    llvm_ir = re.sub(r" nuw|, retainedNodes: !\d+", "", llvm_ir)
    importer = judge("mlir-translate", release)
    text = run(importer, "--import-llvm", "--mlir-print-debuginfo", input=llvm_ir)
    assert translated(mlir_opt(text, "--emit-bytecode", release=release)) == translated(text)


def test_properties_of_an_unknown_release_are_refused():
    bytecode = printed(CALL, emit_bytecode=True).replace(b"MLIR22.", b"MLIR17.")
    assert "MLIR 17 stores the properties of 'llvm.func'" in errors(bytecode)[0].message


def test_a_newer_version_is_refused():
    assert "version 7" in errors(b"ML\xefR\x0fproducer\0")[0].message


def test_unlowered_ops_are_counted():
    source = """
    llvm.func @f(%a: f32) -> f32 {
      %0 = math.absf %a fastmath<fast> : f32
      %1 = math.absf %0 : f32
      llvm.return %1 : f32
    }"""
    found = errors(mlir_opt(source, "--emit-bytecode"))
    expected = errors(source)
    assert [error.message.partition(": ")[2] for error in found] == [e.message for e in expected]
    assert "from <stdin>:3:12" in found[0].message


def test_every_truncation_is_refused_with_an_offset():
    bytecode = printed(CALL, emit_bytecode=True)
    for size in range(4, len(bytecode)):
        assert errors(bytecode[:size])[0].message.startswith("at byte ")


def test_no_length_decides_an_allocation():
    bytecode, refused = mlir_opt(with_jumbled_uses(0), "--emit-bytecode"), 0
    huge = b"\x80" + b"\xff" * 7
    for at in range(4, len(bytecode) - len(huge)):
        try:
            printed(bytecode[:at] + huge + bytecode[at + len(huge) :])
        except TranslationError as refusal:
            assert refusal.diagnostics[0].message.startswith("at byte ")
            refused += 1
    assert refused > len(bytecode) / 2


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_damage_gives_an_error_or_a_module_that_prints(path):
    bytecode = mlir_opt(path.read_text(), "--emit-bytecode")
    generator = random.Random(0)
    refused = 0
    for _ in range(250):
        damaged = bytearray(bytecode)
        at = generator.randrange(4, len(damaged))
        damaged[at] = generator.choice([0, 1, 255, 128, damaged[at] ^ 2, generator.randrange(256)])
        try:
            printed(bytes(damaged))
        except TranslationError:
            refused += 1
    assert 50 < refused < 250
