"""Neither the cache of shapes nor the layout of a file can change a result."""

import re
from random import Random

import pytest
from support.judges import ROOT
from support.product import errors, translated

from pytranslate import Options
from pytranslate.readers.mlir.file import read_mlir
from pytranslate.registry import Translation, run
from pytranslate.source import source_of
from pytranslate.translations import TRANSLATIONS

SAMPLES = sorted((ROOT / "lit-tests" / "llvmir").glob("*.mlir"))
WORD = r'"(?:[^"\\]|\\.)*"|[^\s"]+'


def without_comments(path):
    return re.sub(r"(?m)^//.*\n", "", path.read_text())


def repeated(text):
    """The module, and its aliases and functions again under other names, so that shapes recur."""
    again = re.sub(r"([@#!])(?!llvm\.|dlti\.|-|\d)(\w+)", r"\1\2_2", text.partition("{-#")[0])
    return text + re.sub(r"distinct\[(\d)", r"distinct[1\1", again).replace("%", "%v")


def outcome(text, use_cache):
    printer = TRANSLATIONS["mlir-to-mlir"]
    reading = Translation(
        "", "", lambda source, _: read_mlir(source, use_cache=use_cache), printer.write, str
    )
    found = run(reading, source_of("in", text.encode()), Options(mlir_print_debuginfo=True))
    return found.output and b"".join(found.output), list(map(str, found.diagnostics))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_the_cache_changes_neither_output_nor_errors(path):
    random, text = Random(path.name), repeated(without_comments(path))
    assert outcome(text, True) == outcome(text, False)
    assert outcome(text, True)[0]
    tokens = re.findall(rf"\s+|[%^#@]?\w+|{WORD}|.", text)
    for _ in range(40):
        edited, at = tokens.copy(), random.randrange(len(tokens) // 2, len(tokens))
        alike = [token for token in tokens if token[0] == tokens[at][0]]
        edited[at] = random.choice([*random.choices(alike, k=4), "", "\n", "0", f"{tokens[at]}0"])
        assert outcome("".join(edited), True) == outcome("".join(edited), False)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_any_layout_gives_the_same_module(path):
    random, text = Random(path.name), without_comments(path)
    expected = translated(text)
    gaps = [" ", " ", "\n", "\r\n", "\t", ' // a comment with % and "\n']
    for choices in ([" "], ["\n"], gaps, gaps):
        spaced = re.sub(rf"({WORD})|\s+", lambda m, c=choices: m[1] or random.choice(c), text)
        assert translated(spaced) == expected
    assert translated("\ufeff" + text.replace("\n", "\r\n")) == expected


def test_a_known_line_may_go_on_in_the_next():
    source = """
    llvm.func @a() {
      llvm.return
    }
    llvm.func @b(%x: i32) -> i32 {
      llvm.return
        %x : i32
    }
    """
    assert "ret i32 %0" in translated(source)


HEADERS = """
llvm.comdat @c {
  llvm.comdat_selector @a any
  llvm.comdat_selector @b any
  llvm.comdat_selector @d any
}
llvm.func @a(%x: i32 loc("a":1:2)) -> i32 comdat(@c::@a) {
  llvm.br ^bb1(%x : i32)
^bb1(%y: i32 loc("b":3:4)):
  llvm.return %y : i32
} loc("c":5:6)
llvm.func @b(%p: i32 loc("a":1:2)) -> i32 comdat(@c::@b) {
  llvm.br ^bb7(%p : i32)
^bb7(%q: i32 loc("b":3:4)):
  llvm.return %q : i32
}
llvm.func @d(%x: i32 loc("a":1:2)) -> i32 comdat(@c::@a) {
  llvm.return %x : i32
} loc(#later)
#later = loc("d":7:8)
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("@b", "@a"),
        ("selector @b", "selector @e"),
        ("return %q", "return %x"),
        ("@b) {", "@b) {\n^bb0:"),
        ("@b) {", "@b) {\n" + HEADERS[HEADERS.index("llvm.func @d") : HEADERS.index("#later =")]),
        ("%q : i32\n}", "%q : i32\n} {"),
    ],
    ids=["valid", "twice", "no selector", "other's value", "label", "nested", "stray"],
)
def test_a_known_header_reads_as_a_new_one(old, new):
    text = HEADERS.replace(old, new)
    assert outcome(text, True) == outcome(text, False)
    assert bool(outcome(text, True)[0]) == (not old)


def test_functions_with_one_header_keep_their_own_comdats():
    headers = re.findall(r"define .*", translated(HEADERS))
    assert headers == [
        "define i32 @a(i32 %0) comdat {",
        "define i32 @b(i32 %0) comdat {",
        "define i32 @d(i32 %0) comdat($a) {",
    ]


ALIASES = """
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#b = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
#c = #llvm.alias_scope<id = distinct[3]<>, domain = #domain>
#number = 1 : i8
"""
NUMBERS = ["0", "1", "2", "127", "128", "255", "256", "0x10", "007", "-1", "-0", "- 5", "1" * 12]


@pytest.mark.parametrize("seed", range(60))
def test_numbers_and_aliases_that_vary_read_as_new_ones(seed):
    random, lines = Random(seed), []
    scopes = ["#a", "#b", "#c"] * 9 + ["#domain", "#number", "#none"] * (seed % 4 == 0)
    numbers = NUMBERS if seed % 4 == 1 else [n for n in NUMBERS if n not in ("256", "1" * 12)]
    load = "llvm.load %p {{noalias_scopes = [{}, {}], alias_scopes = [{}]}} : !llvm.ptr -> i8"
    for index in range(12):
        lines.append(f"%c{index} = llvm.mlir.constant({random.choice(numbers)} : i8) : i8")
        lines.append(f"%l{index} = " + load.format(*random.choices(scopes, k=3)))
    text = ALIASES + "\n".join(["llvm.func @f(%p: !llvm.ptr) {", *lines, "llvm.return", "}"])
    assert outcome(text, True) == outcome(text, False)
    assert seed % 4 < 2 or outcome(text, True)[0]


@pytest.mark.parametrize("seed", range(6))
def test_flags_in_aliases_that_vary_read_as_new_ones(seed):
    random, flags = Random(seed), ["true", "false", "#yes", "#no", "1 : i1"]
    lines, loops = ["#yes = true", "#no = false"], []
    for index in range(40):
        unroll = f"#llvm.loop_unroll<disable = {random.choice(flags)}>"
        fields = f"unroll = {random.choice([unroll, '<>'])}, mustProgress = {random.choice(flags)}"
        lines.append(f"#loop{index} = #llvm.loop_annotation<{fields}>")
        loops.append(f"llvm.br ^b{index} {{loop_annotation = #loop{index}}}\n^b{index}:")
    text = "\n".join([*lines, "llvm.func @f() {", *loops, "llvm.return", "}"])
    assert outcome(text, True) == outcome(text, False) and outcome(text, True)[0]


def test_a_known_type_may_go_on():
    source = "llvm.func @a(!llvm.ptr , i8) llvm.func @b(!llvm.ptr <3>, i8) llvm.func @c(!llvm.ptr )"
    assert "@b(ptr addrspace(3), i8)\n\ndeclare void @c(ptr)" in translated(source)


def test_names_that_differ_only_in_zeros_are_different():
    source = """llvm.func @f(%7: i8, %07: i8, %1000000007: i8, %0: i8, %00: i8) -> i8 {
      %a = llvm.sub %07, %1000000007 : i8
      %b = llvm.sub %00, %7 : i8
      llvm.return %b#0 : i8
    }"""
    assert "%6 = sub i8 %1, %2\n  %7 = sub i8 %4, %0\n  ret i8 %7" in translated(source)


def test_utf16_is_named():
    assert "UTF-16" in errors("llvm.func @f()".encode("utf-16"))[0].message


@pytest.mark.parametrize(
    "source",
    [
        "#a = " + "[" * 6000,
        "llvm.func @f(" + "!llvm.array<1 x " * 6000,
        "module {" * 6000,
        "#a = dense<" + "[" * 6000,
    ],
    ids=["arrays", "types", "regions", "elements"],
)
def test_nesting_past_the_limit_is_refused(source):
    assert "nested too deeply" in errors(source)[0].message


@pytest.mark.parametrize("sign", ["", "-", "- "])
@pytest.mark.parametrize("type", ["i1", "i8", "ui8", "i64", "index", "f16", "f64"])
def test_a_constant_means_the_same_after_others_of_its_shape(sign, type):
    numbers = ["0", "1", "128", "255", "256", "007", "0x7C00", "0.0", "1.5", "2.e400", "9" * 19]
    for first in ("0", "1", "1.5"):
        for number in numbers:
            lines = [
                f"%c{n} = llvm.mlir.constant({sign}{each} : {type}) : {type}\n"
                for n, each in enumerate([first, number, number])
            ]
            text = f"llvm.func @f() {{\n{''.join(lines)}llvm.return\n}}\n"
            assert outcome(text, True) == outcome(text, False)


def test_a_number_beside_an_aliased_constant_is_not_its_value():
    lines = [f"%c{n} = llvm.mlir.constant(#five) {{a.b = {n}}} : i64\n" for n in (5, 6)]
    text = f"#five = 5\nllvm.func @f() -> i64 {{\n{''.join(lines)}llvm.return %c6 : i64\n}}\n"
    assert "ret i64 5" in translated(text)
