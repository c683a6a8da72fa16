"""Numbers, strings and names."""

import re
from typing import Final

from pytranslate.readers.mlir.scopes import Name
from pytranslate.syntax.parser import Parser

_ESCAPE: Final = re.compile(r"\\([0-9a-fA-F]{2}|.)")
_NAMED_ESCAPES: Final = {"n": "\n", "t": "\t", '"': '"', "\\": "\\"}
_QUOTE: Final = 34
# Turning decimal digits into a number takes quadratic time.
_MOST_DIGITS: Final = 100_000


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return _NAMED_ESCAPES[code] if len(code) == 1 else chr(int(code, 16))


def string_value(token: str) -> str:
    body = token[1:-1]
    return _ESCAPE.sub(_unescaped, body) if "\\" in body else body


def symbol_name(token: str) -> str:
    return string_value(token[1:]) if ord(token[1]) == _QUOTE else token[1:]


def on_string(parser: Parser, token: str) -> str:
    return string_value(token)


def on_symbol(parser: Parser, token: str) -> str:
    return symbol_name(token)


def on_use(parser: Parser, token: str) -> Name:
    return Name(token, parser.rule_start)


def on_integer(parser: Parser, token: str) -> int:
    if "x" in token:
        return int(token, 16)
    if len(token) > _MOST_DIGITS:
        raise parser.error(f"a number can have at most {_MOST_DIGITS} digits")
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
    return size


def on_dynamic_dimension(parser: Parser) -> int:
    return -1
