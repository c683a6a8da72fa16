"""Our loop over the built tables parses as Lark's own parser does from the grammar."""

import re
from random import Random

import pytest
from lark import Lark, LarkError, Tree
from support.judges import ROOT

from pytranslate.errors import InputError
from pytranslate.source import Source
from pytranslate.syntax.automata import END, Automaton, Lexer
from pytranslate.syntax.parser import Parser

SAMPLES = [
    '{a = 1 : i32, "b c" = [2.5, -3, true], d, e = @x::@"y z", f = (i8, f32) -> (index, none)}',
    "dense<[[1, -2], [0x3, (4.0, 5.0)]]> : tensor<2 x ? x vector<[4] x 2 x i1>, #enc>",
    'sparse<[[0]], "0x00"> : memref<* x complex<f16>, strided<[?, 1], offset: 4>, 3>',
    "[array<i64: 1, 2>, array<i8>, distinct[3]<unit>, tuple<>, dense_resource<k> : !t]",
    'loc(callsite(fused<"m">["f":1:2 to :5, unknown] at "name"("g":3)))',
]


@pytest.fixture(scope="module")
def lark():
    grammar = "".join(
        (ROOT / "grammar" / name).read_text() for name in ("mlir_tokens.lark", "mlir.lark")
    )
    # An island is just its rule, to a parser that has the whole grammar.
    [islands] = re.findall(r"(?m)^%declare (.*)$", grammar)
    grammar = re.sub(r"(?m)^%declare.*$", "", grammar)
    for island in islands.split():
        grammar = re.sub(rf"\b{island}\b", island.strip("_").lower(), grammar)
    return Lark(grammar, parser="lalr", start="attribute")


def plain(node):
    """Without the rules that only pass one child on, which an island keeps."""
    if not isinstance(node, Tree):
        return node and str(node)
    children = list(map(plain, node.children))
    return (
        children[0] if node.data in PASSING and len(children) == 1 else (str(node.data), children)
    )


PASSING = set(
    re.findall(
        r"(?m)^\?(\w+)", "".join(p.read_text() for p in (ROOT / "grammar").glob("mlir*.lark"))
    )
)


def find_action(name):
    return (lambda _, *children: Tree(name[3:], children)) if name.startswith("on_") else None


def ours(text):
    lexer = Lexer("mlir")
    parser = Parser(lexer, Source("", text.encode()))
    try:
        tree = parser.parse(Automaton("mlir", lexer, find_action).start("attribute"))
    except InputError:
        return None
    return plain(tree) if parser.peek() == END else None


def theirs(lark, text):
    try:
        return plain(lark.parse(text))
    except LarkError:
        return None


@pytest.mark.parametrize("sample", SAMPLES)
def test_same_trees_and_same_refusals(lark, sample):
    assert ours(sample) == theirs(lark, sample) is not None
    random = Random(sample)
    tokens = re.findall(r'@?"[^"]*"|[#!@]?[\w.]+|->|::|\S', sample)
    for _ in range(150):
        edited, at = tokens.copy(), random.randrange(len(tokens))
        edited[at : at + random.randrange(3)] = random.choices(
            ["[", "]", "(", ")", "<", ">", ",", ":", "1", "i8"], k=random.randrange(2)
        )
        text = " ".join(edited)
        assert ours(text) == theirs(lark, text), text
