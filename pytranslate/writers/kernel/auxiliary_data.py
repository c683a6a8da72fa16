"""`--spirv-preserve-auxdata`: attributes and metadata, as NonSemantic.AuxData instructions."""

from pytranslate.dialects.llvm.types import VOID
from pytranslate.spirv.grammar import OPCODES
from pytranslate.spirv.words import packed
from pytranslate.writers.kernel.metadata import attached, attachments, named_attributes
from pytranslate.writers.kernel.unit import Unit

# The numbers of the instructions for metadata. Those for attributes come next.
_FUNCTION_METADATA, _VARIABLE_METADATA = 0, 2


def write_auxiliary_data(unit: Unit) -> None:
    builder = unit.builder

    def write(number: int, target: int, values: list[object]) -> None:
        ids = [builder.integer(v) if isinstance(v, int) else builder.string(str(v)) for v in values]
        words = [builder.import_set("NonSemantic.AuxData"), number, target, *ids]
        section: list[int] = []
        builder.result(section, OPCODES["OpExtInst"], unit.types.id(VOID), words)
        unit.finished.add(packed(section))

    for first, symbols in (
        (_FUNCTION_METADATA, unit.functions),
        (_VARIABLE_METADATA, unit.variables),
    ):
        for symbol in symbols.values():
            if symbol.op is None:
                continue
            signature = symbol.op.signature
            for name in attachments(signature):
                values = attached(signature, name)
                if name != "dbg" and all(isinstance(value, int | str) for value in values):
                    write(first, symbol.id, [name, *values])
            for name, text in named_attributes(signature).items():
                write(first + 1, symbol.id, [name, text] if text else [name])
