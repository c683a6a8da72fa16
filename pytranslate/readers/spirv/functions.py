"""Reads a function or a graph."""

from typing import Any, Final, final

from pytranslate.dialects.spirv.encoding import PARAMETER_PREFIX
from pytranslate.dialects.spirv.rules.structure import aliasing_choices
from pytranslate.errors import InputError, counted
from pytranslate.ir.attributes import EMPTY_DICT, array_attr, dict_attr
from pytranslate.ir.building import build, stand_in_body
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import NONE, FunctionType
from pytranslate.readers.spirv.binary import known
from pytranslate.readers.spirv.blocks import BlockReader
from pytranslate.readers.spirv.flow import Branches
from pytranslate.readers.spirv.regions import function_region
from pytranslate.readers.spirv.symbols import Symbols
from pytranslate.readers.spirv.uses import GlobalUses

# What MLIR's `spirv.decoration` may be, the most needed first.
_OF_PARAMETERS: Final = (
    "Aliased",
    "Restrict",
    "AliasedPointer",
    "RestrictPointer",
    "RelaxedPrecision",
)
_BEFORE_BLOCKS: Final = ("OpFunctionParameter", "OpLine", "OpNoLine", "OpExtInst")


@final
class Functions:
    """`unread` holds the extended sets that only describe the program."""

    def __init__(self, symbols: Symbols, first_function: int, unread: set[int]) -> None:
        self._symbols = symbols
        self._binary = symbols.binary
        self._maker = GlobalUses(symbols, first_function).maker
        self._unread = unread
        self._branches = Branches()

    def _type(self, id: int, at: int) -> FunctionType:
        type = self._symbols.types.any(id, at)
        if not isinstance(type, FunctionType):
            raise InputError(at, f"this needs the type of a function, not '{type}'")
        return type

    def _parameter_attributes(self, id: int, type: Type) -> Attribute:
        """Where the dialect wants to know about aliasing and is not told, there may be some."""
        choices = aliasing_choices(type)
        if id not in self._binary.decorations and not choices:
            return EMPTY_DICT
        given = [each.name for each in self._binary.decorations_of(id)]
        names = [name for name in choices or _OF_PARAMETERS if name in given] or choices
        others = self._binary.attributes(id, lambda each: each.name not in names[:1])
        entries = {PARAMETER_PREFIX + name: value for name, value in others.items()}
        if names:
            entries["spirv.decoration"] = dialect_attr("spirv.decoration", value=names[0])
        return dict_attr(entries)

    def _read_parameters(self, at: int, type: FunctionType) -> tuple[list[int], int]:
        """Their ids, and where the blocks start."""
        binary, function = self._binary, at
        ids: list[int] = []
        at += binary.words[at] >> 16
        while (name := binary.decoder.entry_at(at).name) in _BEFORE_BLOCKS:
            words = binary.instruction(at)
            if name == "OpFunctionParameter":
                if (self._symbols.types.any(words[1], at),) != type.inputs[len(ids) : len(ids) + 1]:
                    raise InputError(at, "this parameter does not fit the type of its function")
                ids.append(words[2])
            at += len(words)
        if len(ids) != len(type.inputs):
            wanted = counted(len(type.inputs), "parameter")
            raise InputError(function, f"this function needs {wanted}, not {len(ids)}")
        return ids, at

    def _body(self, start: int, end: int, ids: list[int], type: FunctionType) -> Region:
        maker, arguments = self._maker, [Value(input) for input in type.inputs]
        maker.start_function()
        for parameter, argument in zip(ids, arguments, strict=True):
            maker.define(parameter, argument)
        reader = BlockReader(self._binary, self._symbols.types, maker, self._branches, self._unread)
        reader.read(start, end)
        nodes = list(reader.nodes.values())
        return function_region(nodes, reader.constructs, arguments, self._branches)

    def read_function(self, at: int, end: int, is_own: bool) -> Operation:
        """`end` is the position of its OpFunctionEnd. Another share reads it unless it `is_own`."""
        binary = self._binary
        _, result, id, control, type_id = binary.instruction(at)
        type = self._type(type_id, at)
        if self._symbols.types.any(result, at) is not (type.results or (NONE,))[0]:
            raise InputError(at, "this function's result does not fit its type")
        ids, start = self._read_parameters(at, type)
        if not is_own and binary.decoder.entry_at(start).name == "OpLabel":
            region = stand_in_body("spirv.func", type.inputs)
        else:
            region = self._body(start, end, ids, type)
        of_parameters = tuple(map(self._parameter_attributes, ids, type.inputs))
        attributes: dict[str, Any] = binary.attributes(id)
        attributes["function_control"] = known("FunctionControl", control, at)
        if any(each is not EMPTY_DICT for each in of_parameters):
            attributes["arg_attrs"] = array_attr(of_parameters)
        return self._add("spirv.func", attributes, type, region, at)

    def _add(
        self, name: str, attributes: dict[str, Any], type: FunctionType, region: Region, at: int
    ) -> Operation:
        symbol = self._symbols.name(self._binary.words[at + 2], at)
        op = self._symbols.add(name, attributes | {"function_type": type, "sym_name": symbol}, at)
        op.set_regions([region])
        return op

    def read_graph(self, at: int, end: int, is_entry_point: bool) -> Operation:
        binary, maker, types = self._binary, self._maker, self._symbols.types
        type, block = self._type(binary.words[at + 1], at), Block(at)
        inputs = [block.add_argument(input) for input in type.inputs]
        outputs: dict[int, Value] = {}
        maker.start_function()
        position = at + len(binary.instruction(at))
        while position < end:
            binary.decoder.operands(position)
            name, words = binary.decoder.entry_at(position).name, binary.instruction(position)
            is_input = name == "OpGraphInputARM" and len(words) == 4
            if is_input and types.number(words[3], position) < len(inputs):
                maker.define(words[2], inputs[types.number(words[3], position)])
            elif name == "OpGraphSetOutputARM" and len(words) == 3:
                outputs[types.number(words[2], position)] = maker.value(words[1], block, position)
            elif name not in ("OpLine", "OpNoLine"):
                maker.add(position, block)
            position += len(words)
        if sorted(outputs) != list(range(len(type.results))):
            raise InputError(end, "a graph must set each of its outputs")
        last = build("spirv.ARM.GraphOutputs", [outputs[index] for index in sorted(outputs)])
        block.append(last).offset = end
        attributes = {"entry_point": is_entry_point}
        return self._add("spirv.ARM.Graph", attributes, type, Region([block]), at)
