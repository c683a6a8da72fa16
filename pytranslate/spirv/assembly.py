"""Prints a binary as the text that `spirv-as` assembles, with each id as its number."""

import struct

from pytranslate.spirv.grammar import HEADER_WORDS, OPCODES, version_text
from pytranslate.spirv.operands import NUMBER, Decoder, Operand
from pytranslate.spirv.words import module_words, number_at

# The width of the fraction, by the width and the encoding of a float type.
_FRACTIONS = {(16,): 10, (32,): 23, (64,): 52, (16, 0): 7}


def _float(bits: int, width: int, fraction_width: int) -> str:
    """Decimal for whole numbers and short fractions; otherwise hexadecimal, which is exact."""
    sign = "-" if bits >> (width - 1) else ""
    bias = (1 << (width - fraction_width - 2)) - 1
    exponent = bits >> fraction_width & (2 * bias + 1)
    fraction = bits & ((1 << fraction_width) - 1)
    if not exponent and not fraction:
        return f"{sign}0"
    if width > 16 and 0 < exponent <= 2 * bias:
        code = "<f" if width == 32 else "<d"
        data = bits.to_bytes(width // 8, "little")
        value: float = struct.unpack(code, data)[0]
        return f"{value:.9g}" if width == 32 else repr(value).removesuffix(".0")
    if not exponent:
        shift = fraction_width + 1 - fraction.bit_length()
        exponent, fraction = 1 - shift, fraction << shift & ((1 << fraction_width) - 1)
    digits = -(-fraction_width // 4)
    shown = f".{fraction << (4 * digits - fraction_width):0{digits}x}".rstrip("0").rstrip(".")
    return f"{sign}0x1{shown}p{exponent - bias:+}"


def _number(type: list[int], words: list[int]) -> str:
    bits = number_at(words, 0, len(words)) & ((1 << type[2]) - 1)
    if type[0] == OPCODES["OpTypeInt"]:
        return str(bits - (1 << type[2]) if type[3] and bits >> (type[2] - 1) else bits)
    fraction_width = _FRACTIONS.get(tuple(type[2:]))
    if fraction_width is None:
        return " ".join(f"!{word}" for word in words)
    return _float(bits, type[2], fraction_width)


def _operand(decoder: Decoder, at: int, operand: Operand) -> str:
    words, kind = decoder.words, operand.kind
    if kind.startswith("Id"):
        return f"%{words[operand.start]}"
    if kind == "LiteralString":
        text = words.string(operand.start, operand.end)
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if kind == NUMBER:
        return _number(decoder.number_type(at), words.between(operand.start, operand.end))
    if kind == "LiteralFloat":
        return _float(words[operand.start], 32, _FRACTIONS[32,])
    if kind == "LiteralSpecConstantOpInteger":
        return operand.entries[0].name.removeprefix("Op")
    if operand.entries:
        return "|".join(entry.name for entry in operand.entries)
    return str(words[operand.start]) if kind.startswith("Literal") else "None"


def assembly_text(binary: bytes) -> str:
    words = module_words(binary)
    decoder = Decoder(words)
    lines = ["; SPIR-V", f"; Version: {version_text(words[1])}", f"; Bound: {words[3]}"]
    margin = len(f"%{words[3]} = ")
    at = HEADER_WORDS
    while at < words.count:
        parts, result = [decoder.enter(at).name], ""
        for operand in decoder.operands(at):
            if operand.kind == "IdResult":
                result = f"%{words[operand.start]} = "
            else:
                parts.append(_operand(decoder, at, operand))
        lines.append(result.rjust(margin) + " ".join(parts))
        at += words[at] >> 16
    return "\n".join(lines) + "\n"
