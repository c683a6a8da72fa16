"""The quick ways to scan text agree with the plain ones."""

import re
from random import Random

import pytest

from pytranslate.byte_classes import ByteClass
from pytranslate.escapes import escaped, unescaped
from pytranslate.source import Source
from pytranslate.syntax.automata import Lexer
from pytranslate.syntax.parser import Parser


@pytest.mark.parametrize(
    "members", [rb"[\w]", rb"[\w.$]", rb'[^"\\\n]', rb"[0-9]", rb"[a-zA-Z0-9]"]
)
def test_a_run_ends_at_the_first_byte_outside_its_class(members):
    run = ByteClass(bytes(bool(re.match(members, bytes([byte]))) for byte in range(256)))
    for byte in range(256):
        for at in range(20):
            data = b"_ZN4llvm09azAZ_0123456"[:at] + bytes([byte]) + b"abcd_0129"
            for start in (0, 3):
                expected = re.compile(members + b"*").match(data, start).end()
                assert run.end_of_run(data, start) == expected


@pytest.mark.parametrize("language", ["mlir", "llvmir"])
def test_a_glance_gives_the_kind_that_the_whole_token_has(language):
    random, lexer = Random(language), Lexer(language)
    pieces = [*'%^#!@$"\\.:-{}/; \n\t01xi', "loc", "llvm", "#-}", "_long_enough_name"]
    for _ in range(5000):
        source = Source("", "".join(random.choices(pieces, k=random.randrange(6))).encode())
        glancing, peeking = Parser(lexer, source), Parser(lexer, source)
        assert (glancing.glance(), glancing.start) == (peeking.peek(), peeking.start), source.data


def test_escapes_are_undone():
    random = Random(0)
    for _ in range(500):
        text = "".join(random.choices('\\"\n\0\xff5Cn a', k=random.randrange(20)))
        assert re.fullmatch(r"[ !#-~]*", escaped(text))
        assert unescaped(escaped(text), {"\\": "\\"}) == text


def test_a_backslash_that_starts_no_escape_stays():
    assert unescaped(r"\n\4\4a\\4a" + "\\", {"\\": "\\"}) == r"\n\4J\4a" + "\\"
