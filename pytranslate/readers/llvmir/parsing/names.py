"""How LLVM IR spells names and strings."""

from typing import Final

from pytranslate.errors import InputError
from pytranslate.escapes import unescaped as without_escapes
from pytranslate.ir.entities import MAX_DIGITS

_NAMED_ESCAPES: Final = {"\\": "\\"}


def decimal(text: str, offset: int) -> int:
    if len(text) > MAX_DIGITS:
        raise InputError(offset, f"a number can have at most {MAX_DIGITS} digits")
    return int(text)


def unescaped(text: str) -> str:
    return without_escapes(text, _NAMED_ESCAPES)


def canonical(token: str) -> str:
    """One spelling for `%a` and `%"a"`. `%"1"` keeps a quote, since it is not `%1`."""
    if token[1] != '"':
        return token
    name = unescaped(token[2:-1])
    return token[:2] + name if not name or name[0] in '0123456789"' else token[0] + name


def bare(name: str) -> str:
    """A canonical name without its sigil."""
    return name[2:] if name[1] == '"' else name[1:]


def is_number(name: str) -> bool:
    return 48 <= ord(name[1]) <= 57
