"""The actions of `grammar/dialects/cf.lark`, which `spirv.Switch` shares."""

from typing import Any

from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.types import IntegerType, vector_type
from pytranslate.readers.mlir.bindings import Destination
from pytranslate.readers.mlir.reader import Reader


def on_switch_op_cases(reader: Reader, default: Destination, *cases: Any) -> tuple[Any, ...]:
    type = reader.draft.parts[f"type({reader.draft.definition.operands[0].name})"]
    if not isinstance(type, IntegerType):
        raise reader.draft.error(f"needs an integer to switch on, not '{type}'")
    mask = (1 << type.width) - 1
    for number in cases[::2]:
        if not -(mask >> 1) - 1 <= number <= mask:
            raise reader.error(f"the case {number} does not fit in '{type}'")
    numbers = pack_numbers([number & mask for number in cases[::2]], type)
    literals = dense_attr(vector_type((len(cases) // 2,), type), numbers) if cases else None
    targets = [[destination[part] for destination in cases[1::2]] for part in range(3)]
    return default[0], default[1], default[2], literals, targets[0], targets[1], targets[2]
