"""How LLVM and MLIR alike spell the bytes of a string."""

from typing import Final

from librt.strings import StringWriter
from mypy_extensions import i64

from pytranslate.byte_classes import ByteClass

_SPELLINGS: Final = [
    "\\\\" if code == 92 else chr(code) if 32 <= code < 127 and code != 34 else f"\\{code:02X}"
    for code in range(256)
]
_PLAIN: Final = ByteClass(bytes([len(spelling) == 1 for spelling in _SPELLINGS]))
_HEX_DIGITS: Final = "0123456789abcdefABCDEF"


def escaped(text: str) -> str:
    if _PLAIN.has_all(text):
        return text
    out = StringWriter()
    for index in range(i64(len(text))):
        code: i64 = ord(text[index])
        # The printer's stand-in for a symbol is no byte.
        out.write(_SPELLINGS[code] if code < len(_SPELLINGS) else text[index])
    return out.getvalue()


def quoted(text: str) -> str:
    return f'"{escaped(text)}"'


def unescaped(text: str, named: dict[str, str]) -> str:
    """A backslash starts a `named` character or two hexadecimal digits, or else is just itself."""
    at = text.find("\\")
    if at < 0:
        return text
    out, start = StringWriter(), 0
    while at >= 0:
        out.write(text[start:at])
        code = text[at + 1 : at + 3]
        if len(code) == 2 and code[0] in _HEX_DIGITS and code[1] in _HEX_DIGITS:
            out.append(int(code, 16))
            start = at + 3
        else:
            character = named.get(code[:1])
            out.write(character or "\\")
            start = at + (2 if character else 1)
        at = text.find("\\", start)
    out.write(text[start:])
    return out.getvalue()
