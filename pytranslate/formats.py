"""Names the format of an input that was given to the wrong translation."""

import re

from pytranslate.bytecode import MAGIC as BYTECODE_MAGIC
from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.readers.llvmir.file import BITCODE_MAGICS
from pytranslate.spirv.grammar import MAGIC as SPIRV_MAGIC

_FLAGS = {
    "MLIR": "--mlir-to-llvmir, --mlir-to-spirv or --serialize-spirv",
    "LLVM IR": "--import-llvm or --llvm-to-spirv",
    "SPIR-V": "--deserialize-spirv",
}
_MAGICS = {
    "MLIR": (BYTECODE_MAGIC,),
    "LLVM IR": BITCODE_MAGICS,
    "SPIR-V": (SPIRV_MAGIC.to_bytes(4, "little"), SPIRV_MAGIC.to_bytes(4, "big")),
}
# Starts that are usual in one text, and valid in no other.
_OPENINGS = {
    "MLIR": rb'//|module\s|"builtin\.|#\w+ =|(llvm|func|gpu|spirv)\.\w',
    "LLVM IR": rb";|(source_filename|target|define|declare)\s",
}


def mistaken_format(data: bytes, wanted: str) -> InputError | None:
    """None unless the input plainly is in another language than the `wanted` one."""
    if data.startswith(b"; SPIR-V"):
        return InputError(0, "the input is SPIR-V assembly; make a binary of it with spirv-as")
    for language, flags in _FLAGS.items():
        is_binary, opening = data.startswith(_MAGICS[language]), _OPENINGS.get(language)
        is_text = opening is not None and re.match(rb"\s*(%s)" % opening, data)
        if language != wanted and (is_binary or is_text):
            message = f"the input looks like {language}, not {wanted}; read it with {flags}"
            return InputError(NO_OFFSET if is_binary else 0, message)
    return None
