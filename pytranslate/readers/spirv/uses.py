"""The ops that stand, within a function, for a global variable or constant."""

from typing import Final, final

from pytranslate.errors import InputError
from pytranslate.ir.attributes import DictAttr, dict_attr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.readers.spirv.forms import Forms
from pytranslate.readers.spirv.instructions import Form, OpMaker
from pytranslate.readers.spirv.symbols import Symbols

# An expression of more ops than this is a symbol instead, so that it is not repeated at each use.
_LARGEST_EXPRESSION: Final = 32
_CONSTANT_OPS: Final = ("spirv.Constant", "spirv.mlir.referenceof")
_SIMPLE: Final = {"OpUndef": "spirv.Undef", "OpConstantNull": "spirv.ConstantNull"}


@final
class GlobalUses:
    """`first_function` is where the global instructions end."""

    def __init__(self, symbols: Symbols, first_function: int) -> None:
        binary = self._binary = symbols.binary
        self._symbols = symbols
        self._first_function = first_function
        self.forms = Forms(symbols)
        self.maker = OpMaker(
            binary.words,
            binary.decoder.highest_id + 1,
            {id: self._decorations(id) for id in binary.decorations if self._is_local(id)},
            self.forms.layout,
            self.forms.form,
            self._value,
        )
        self._sizes: dict[int, int] = {}
        self._composites: dict[tuple[int, Block], Value] = {}

    def _is_local(self, id: int) -> bool:
        return (self._binary.decoder.position_of(id) or 0) > self._first_function

    def _decorations(self, id: int) -> DictAttr:
        return dict_attr(self._binary.attributes(id))

    def _value(self, id: int, block: Block, user: int) -> Value:
        name, at = self._binary.find(id, user)
        if at >= self._first_function and name != "OpUndef":
            raise InputError(user, f"the result %{id} of the {name} at word {at} is not known here")
        # Only a phi can rightly name an OpUndef that comes after it.
        if self._leaf(id, max(user, at + 1) if name == "OpUndef" else user) is not None:
            return self.maker.value(id, block, user)
        words, type = self._binary.instruction(at), self._symbols.constants.type_of(id, user)
        if name == "OpSpecConstantOp":
            op = self._wrapped(at, block)
        elif (id, block) in self._composites:
            return self._composites[id, block]
        else:
            op = self._constructed(name, words, type, at, block)
            self._composites[id, block] = op.result
        op.offset = user
        return block.append(op).result

    def _leaf(self, id: int, user: int) -> Form | None:
        if id not in self.maker.leaves and (op := self._leaf_op(id, user)) is not None:
            self.maker.leaves[id] = Form(op.signature, op.symbol, False)
        return self.maker.leaves.get(id)

    def _leaf_op(self, id: int, user: int) -> Operation | None:
        symbols, constants = self._symbols, self._symbols.constants
        name, words, at = constants.earlier(id, user)
        types = [constants.type_of(id, user)]
        value: Attribute | None = constants.attribute(id, user)
        if value is not None:
            return build("spirv.Constant", [], types, {"value": value})
        if name in _SIMPLE:
            return build(_SIMPLE[name], [], types)
        if name == "OpVariable":
            return build("spirv.mlir.addressof", [], types, {"variable": symbols.define(id, user)})
        if name == "OpGraphConstantARM":
            return build("spirv.ARM.GraphConstant", [], types, {"graph_constant_id": words[3]})
        if name == "OpConstantCompositeReplicateEXT":
            value = constants.replicated(words, at)
            if value is None:
                return None
            return build("spirv.EXT.ConstantCompositeReplicate", [], types, {"value": value})
        if name == "OpConstantComposite" or (name == "OpSpecConstantOp" and self._size(id, at)):
            return None
        return build("spirv.mlir.referenceof", [], types, {"spec_const": symbols.define(id, user)})

    def _size(self, id: int, at: int) -> int:
        """How many ops an OpSpecConstantOp takes as an expression; 0 if it cannot be one."""
        if id not in self._sizes:
            layout, constants = self.maker.layout(at), self._symbols.constants
            parts = [self._binary.words[at + index] for index in layout.values]
            operands = tuple([Value(constants.type_of(part, at)) for part in parts])
            form = self.maker.form(at, layout, operands)
            sizes = [self._operand_size(part, at) for part in parts]
            is_usable = "UsableInSpecConstantOp" in form.signature.definition.trait_names
            fits = all(sizes) and sum(sizes) < _LARGEST_EXPRESSION
            self._sizes[id] = sum(sizes) + 1 if is_usable and fits and not form.needs_casts else 0
        return self._sizes[id]

    def _operand_size(self, id: int, user: int) -> int:
        leaf = self._leaf(id, user)
        return self._sizes.get(id, 0) if leaf is None else int(leaf.signature.name in _CONSTANT_OPS)

    def _wrapped(self, at: int, block: Block) -> Operation:
        layout, inner = self.maker.layout(at), Block()
        operands = self.maker.operands(at, layout.values, block)
        signature = self.maker.form(at, layout, operands).signature
        op = inner.append(Operation(signature, None, operands, Value(*signature.result_types), at))
        inner.append(build("spirv.mlir.yield", op.results, at=op))
        types, regions = signature.result_types, [Region([inner])]
        return build("spirv.SpecConstantOperation", [], types, regions=regions)

    def _constructed(
        self, name: str, words: list[int], type: Type, at: int, block: Block
    ) -> Operation:
        is_listed = name == "OpConstantComposite"
        parts = [self.maker.value(part, block, at) for part in words[3:]]
        op_name = "CompositeConstruct" if is_listed else "EXT.CompositeConstructReplicate"
        return build(f"spirv.{op_name}", parts, [type])
