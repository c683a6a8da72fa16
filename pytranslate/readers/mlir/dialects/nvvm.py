"""The actions of `grammar/dialects/nvvm.lark`."""

from pytranslate.dialects.nvvm.matrices import element_held_by
from pytranslate.ir.entities import Type
from pytranslate.ir.parametric import dialect_attr
from pytranslate.readers.mlir.reader import Reader


def on_fragment_types(reader: Reader, *types: Type) -> tuple[list[Type], ...]:
    draft = reader.draft
    for matrix, type in zip("AB", types, strict=False):
        name = f"multiplicand{matrix}PtxType"
        if name not in draft.attributes:
            element = element_held_by(type, is_accumulator=False)
            if not element:
                raise draft.error(f"needs '{name}', since '{type}' does not imply it")
            draft.attributes[name] = dialect_attr("nvvm.mma_type", value=element)
    counts = [len(draft.listed(f"operand{matrix}")) for matrix in "ABC"]
    return tuple([[type] * count for type, count in zip(types, counts, strict=True)])
