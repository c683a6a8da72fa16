"""The signature syntax that every function-like op shares."""

from typing import final

from pytranslate.ir.attributes import EMPTY_DICT, ArrayAttr, DictAttr, array_attr
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import Location
from pytranslate.readers.mlir.drafts import Argument
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader


@final
class Annotated:
    """An input or a result, with its attributes."""

    def __init__(self, argument: Argument, attributes: DictAttr | None) -> None:
        self.argument = argument
        self.attributes = attributes or EMPTY_DICT


@final
class FunctionSignature:
    """`input_attributes` and `result_attributes` are None when all would be empty."""

    def __init__(
        self, inputs: list[Annotated], results: list[Annotated], is_variadic: bool
    ) -> None:
        self.arguments = [item.argument for item in inputs if item.argument.name is not None]
        self.inputs = tuple([item.argument.type for item in inputs])
        self.results = tuple([item.argument.type for item in results])
        self.input_attributes = _attributes(inputs)
        self.result_attributes = _attributes(results)
        self.is_variadic = is_variadic


def _attributes(items: list[Annotated]) -> ArrayAttr | None:
    if all(item.attributes is EMPTY_DICT for item in items):
        return None
    return array_attr(tuple([item.attributes for item in items]))


def on_named_input(
    reader: Reader, name: Name, type: Type, attributes: DictAttr | None, location: Location | None
) -> Annotated:
    return Annotated(Argument(name, type, location), attributes)


def on_unnamed_input(
    reader: Reader, type: Type, attributes: DictAttr | None, location: Location | None
) -> Annotated:
    return Annotated(Argument(None, type), attributes)


def on_annotated_type(reader: Reader, type: Type, attributes: DictAttr | None) -> Annotated:
    return Annotated(Argument(None, type), attributes)


def on_lone_result(reader: Reader, type: Type) -> Annotated:
    return Annotated(Argument(None, type), None)


def on_ellipsis(reader: Reader) -> None:
    return None


def on_function_signature(
    reader: Reader, written: list[Annotated | None], results: list[Annotated]
) -> FunctionSignature:
    if None in written[:-1]:
        raise reader.error("'...' must be the last of the inputs")
    inputs = [item for item in written if item is not None]
    signature = FunctionSignature(inputs, results, len(inputs) != len(written))
    if len(signature.arguments) not in (0, len(inputs)):
        raise reader.error("either all the inputs have names, or none has")
    reader.draft.entry_arguments = signature.arguments
    return signature
