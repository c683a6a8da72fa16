"""Numbers, strings and symbols."""

from typing import Final

from mypy_extensions import i64

from pytranslate.escapes import unescaped
from pytranslate.ir.entities import MAX_DIGITS
from pytranslate.syntax.parser import Parser

_NAMED_ESCAPES: Final = {"n": "\n", "t": "\t", '"': '"', "\\": "\\"}
_QUOTE: Final = 34
_ZERO: Final = 48
_MOST_SMALL_DIGITS: Final = 9
# At each `x`, the lexer first takes the rest of the shape for one word, in quadratic time.
_LONGEST_SHAPE: Final = 4096


def string_between(parser: Parser, start: i64, end: i64) -> str:
    """The value of the string token between two offsets."""
    return unescaped(parser.between(start + 1, end - 1), _NAMED_ESCAPES)


def string_value(token: str) -> str:
    return unescaped(token[1:-1], _NAMED_ESCAPES)


def symbol_between(parser: Parser, start: i64, end: i64) -> str:
    if i64(parser.data[start + 1]) == _QUOTE:
        return string_between(parser, start + 1, end)
    return parser.between(start + 1, end)


def small_number(data: bytes, at: i64, end: i64) -> i64:
    """-1 for one that is long or hexadecimal."""
    number: i64 = 0
    while at < end:
        digit = i64(data[at]) - _ZERO
        if digit > 9 or end - at > _MOST_SMALL_DIGITS:
            return -1
        number = number * 10 + digit
        at += 1
    return number


def on_string(parser: Parser, token: str) -> str:
    return string_value(token)


def on_symbol(parser: Parser, token: str) -> str:
    return string_value(token[1:]) if ord(token[1]) == _QUOTE else token[1:]


def on_integer(parser: Parser, token: str) -> int:
    if "x" in token:
        return int(token, 16)
    if len(token) > MAX_DIGITS:
        raise parser.error(f"a number can have at most {MAX_DIGITS} digits")
    return int(token)


def on_negative_integer(parser: Parser, token: str) -> int:
    return -on_integer(parser, token)


def on_real(parser: Parser, token: str) -> float:
    return float(token)


def on_negative_real(parser: Parser, token: str) -> float:
    return -float(token)


def on_true(parser: Parser) -> bool:
    return True


def on_false(parser: Parser) -> bool:
    return False


def on_dimension(parser: Parser, token: str) -> int:
    size = on_integer(parser, token)
    if size >= 1 << 63:
        raise parser.error("this dimension is too large")
    parser.peek()
    if parser.end - parser.start > _LONGEST_SHAPE:
        raise parser.error(f"a shape can be at most {_LONGEST_SHAPE} characters long")
    return size


def on_dynamic_dimension(parser: Parser) -> int:
    return -1
