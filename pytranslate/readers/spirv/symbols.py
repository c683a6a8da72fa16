"""The ops of the module's own block that stand for global ids: variables and constants."""

from typing import Any

from pytranslate.dialects.spirv.encoding import ZERO_INITIALIZED
from pytranslate.dialects.spirv.types import PointerType, is_scalar
from pytranslate.errors import InputError
from pytranslate.ir.attributes import UNIT, array_attr, symbol_attr
from pytranslate.ir.building import build
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Block, Operation
from pytranslate.ir.types import ShapedType
from pytranslate.readers.spirv.binary import Binary, UniqueNames
from pytranslate.readers.spirv.constants import Constants, scalar_attr
from pytranslate.readers.spirv.types import Types

_PREFIXES = {"OpFunction": "fn", "OpVariable": "var", "OpGraphARM": "graph"}
_SCALARS = [
    f"Op{kind}{value}" for kind in ("Constant", "SpecConstant") for value in ("", "True", "False")
]
_REPLICATED = ("OpSpecConstantCompositeReplicateEXT", "OpConstantCompositeReplicateEXT")


class Symbols:
    def __init__(self, binary: Binary) -> None:
        self.binary = binary
        self.body = Block()
        self.types: Types = Types(binary, self._fixed_value, self.define)
        self.constants: Constants = Constants(binary, self.types)
        self._unique = UniqueNames()
        self._names: dict[int, str] = {}
        self._defined: set[int] = set()

    def _fixed_value(self, id: int, user: int) -> Attribute | None:
        return self.constants.attribute(id, user)

    def name(self, id: int, user: int, wanted: str = "") -> str:
        """The first call for an id decides."""
        if id not in self._names:
            kind = _PREFIXES.get(self.binary.find(id, user)[0], "spec_const")
            wanted = wanted or self.binary.name_of(id) or f"spirv_{kind}_{id}"
            self._names[id] = self._unique.claim(wanted)
        return self._names[id]

    def footprint(self) -> tuple[int, ...]:
        """It changes with whatever depends on the order in which functions are read."""
        return len(self._defined), self._unique.renamed, len(self.types.identifiers)

    def references(self, ids: list[int], user: int) -> Attribute:
        return array_attr(tuple(symbol_attr(self.define(id, user)) for id in ids))

    def add(self, name: str, attributes: dict[str, Any], at: int) -> Operation:
        op = self.body.append(build(name, [], attributes=attributes))
        op.offset = at
        return op

    def define(self, id: int, user: int) -> str:
        """The symbol of a variable or constant. One that is fixed has no `spec_id`."""
        if id not in self._defined:
            name, words, at = self.constants.earlier(id, user)
            op_name, attributes = self._describe(name, words, at, user)
            attributes = self.binary.attributes(id) | attributes
            self.add(f"spirv.{op_name}", attributes | {"sym_name": self.name(id, user)}, at)
            self._defined.add(id)
        return self._names[id]

    def _describe(
        self, name: str, words: list[int], at: int, user: int
    ) -> tuple[str, dict[str, Any]]:
        type = self.constants.type_of(words[2] if len(words) > 2 else 0, user)
        if name == "OpVariable":
            return "GlobalVariable", self._variable(words, at)
        if name in _SCALARS or (name in ("OpConstantNull", "OpUndef") and is_scalar(type)):
            return "SpecConstant", {"default_value": scalar_attr(name, words, type, at)}
        if name in ("OpSpecConstantComposite", "OpConstantComposite"):
            parts = self.references(self.constants.constituents(words, at), at)
            return "SpecConstantComposite", {"type": type, "constituents": parts}
        if name in _REPLICATED:
            part = symbol_attr(self.define(words[3], at))
            return "EXT.SpecConstantCompositeReplicate", {"type": type, "constituent": part}
        if name == "OpSpecConstantOp":
            return "SpecConstantOp", {"type": type, **self._operation(at)}
        if name in ("OpConstantNull", "OpUndef") and type.name == "vector":
            assert isinstance(type, ShapedType)
            zero = self._unique.claim("zero")
            value = scalar_attr(name, words, type.element, at)
            self.add("spirv.SpecConstant", {"sym_name": zero, "default_value": value}, at)
            parts = array_attr((symbol_attr(zero),) * type.count)
            return "SpecConstantComposite", {"type": type, "constituents": parts}
        raise InputError(user, f"the SPIR-V dialect cannot refer to an {name} here")

    def _operation(self, at: int) -> dict[str, Any]:
        words = self.binary.words
        _, _, operation, *operands = self.binary.decoder.operands(at)
        ids = [words[operand.start] for operand in operands if operand.kind == "IdRef"]
        return {
            "operation": operation.entries[0].name.removeprefix("Op"),
            "constituents": self.references(ids, at),
            "literals": [words[operand.start] for operand in operands[len(ids) :]] or None,
        }

    def _variable(self, words: list[int], at: int) -> dict[str, Any]:
        type = self.types.of_value(words[1], at)
        classes = enum_named("spirv.StorageClass").values
        if not isinstance(type, PointerType) or classes[type.storage_class] != words[3]:
            raise InputError(at, "a variable's type must be a pointer into its storage class")
        if len(words) == 4:
            return {"type": type}
        if self.binary.find(words[4], at)[0] == "OpConstantNull":
            return {"type": type, ZERO_INITIALIZED: UNIT}
        return {"type": type, "initializer": self.define(words[4], at)}
