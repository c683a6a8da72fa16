"""The actions of `grammar/dialects/func.lark`."""

from pytranslate.ir.entities import Type
from pytranslate.ir.types import FunctionType, function_type
from pytranslate.readers.mlir.functions import FunctionSignature
from pytranslate.readers.mlir.reader import Reader


def on_signature(reader: Reader, signature: FunctionSignature) -> tuple[object, object, object]:
    if signature.is_variadic:
        raise reader.draft.error("cannot be variadic")
    type = function_type(signature.inputs, signature.results)
    return type, signature.input_attributes, signature.result_attributes


def on_callee_types(reader: Reader) -> tuple[list[Type], list[Type]]:
    callee = reader.draft.parts["type(callee)"]
    if not isinstance(callee, FunctionType):
        raise reader.draft.error(f"needs a function type, not '{callee}'")
    return list(callee.inputs), list(callee.results)
