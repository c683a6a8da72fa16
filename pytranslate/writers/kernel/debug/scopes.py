"""The debug instructions inside functions: scopes, and where variables are."""

from typing import final

from pytranslate.dialects.llvm.types import TargetType
from pytranslate.dialects.llvm.verbatim import METADATA_ARGUMENTS, Node
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I32
from pytranslate.lowerings.kernel.facts import without_casts
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.debug.entities import listed
from pytranslate.writers.kernel.debug.lines import Lines, debug_location, node_of
from pytranslate.writers.kernel.debug.types import TypedEntities
from pytranslate.writers.kernel.metadata import item_at, items, nodes
from pytranslate.writers.kernel.unit import Symbol, Unit


@final
class Scopes(Lines):
    def __init__(self, unit: Unit) -> None:
        super().__init__(unit)
        self._entities = TypedEntities(unit)
        self._scope: list[int] = []
        self._scopes: dict[tuple[Node | None, Node | None], list[int]] = {}
        self._definition: list[int] = []
        for node in self._entities.units:
            self._entities.id(node)

    def enter_function(self, function: Symbol) -> None:
        entities = self._entities
        assert function.op is not None
        for node in nodes(function.op.signature, "dbg")[:1]:
            id = entities.id(node)
            if entities.is_non_semantic and entities.is_scope(node):
                self._definition = [id, function.id]
            for retained in listed(node, "retainedNodes"):
                entities.id(retained)

    def enter_block(self, code: Code) -> None:
        super().enter_block(code)
        self._scope = []
        if self._definition:
            self._entities.in_code(code, "FunctionDefinition", *self._definition)
            self._definition = []

    def before(self, code: Code, op: Operation) -> None:
        location = debug_location(op)
        if location is not None:
            scope = self._scope_of(location)
            if scope is not self._scope and scope != self._scope:
                self._entities.in_code(code, "Scope", *scope)
            self._scope = scope
        super().before(code, op)
        if op.name == "llvm.call_intrinsic":
            self._record(code, op)

    def _scope_of(self, location: Node) -> list[int]:
        """The scope's id, and that of the place where it is inlined, if it is."""
        key = node_of(location, "scope"), node_of(location, "inlinedAt", "DILocation")
        found = self._scopes.get(key)
        if found is None:
            inlined = self._entities.id(key[1])
            found = self._scopes[key] = [self._entities.parent(location)]
            if inlined:
                found.append(inlined)
        return found

    def _record(self, code: Code, op: Operation) -> None:
        entities = self._entities
        arguments = items(op.attr(METADATA_ARGUMENTS))
        variable, expression = item_at(arguments, 0), item_at(arguments, 1)
        if not isinstance(variable, Node) or variable.kind != "DILocalVariable":
            return
        id, operations = entities.id(variable), entities.expression(expression)
        if not operations or len(op.operands) != 1 or not _is_at_hand(op.operands[0]):
            # Whatever held the variable before no longer does.
            unknown = code.constants.undefined(I32), entities.expression(None)
            entities.in_code(code, "Value", id, *unknown)
        elif op.signature.string("intrin") != "llvm.dbg.declare":
            entities.in_code(code, "Value", id, code.id(op.operands[0]), operations)
        else:
            address = without_casts(op.operands[0])
            if _is_parameter(address) or code.id(address) in code.local_ids:
                entities.in_code(code, "Declare", id, code.id(address), operations)
            else:
                operations = entities.expression(expression, "DW_OP_deref")
                entities.in_code(code, "Value", id, code.id(address), operations)

    def finish(self) -> None:
        entities = self._entities
        variables = {
            node: symbol.id
            for symbol in self.unit.variables.values()
            if symbol.op is not None
            for node in nodes(symbol.op.signature, "dbg")
        }
        for unit in entities.units:
            for node in listed(unit, "enums") + listed(unit, "retainedTypes"):
                entities.id(node)
            variables |= {node: variables.get(node, 0) for node in listed(unit, "globals")}
        for node, id in variables.items():
            if (variable := node_of(node, "var")) is not None:
                entities.global_variable(variable, id)
        # In OpenCL's set, drivers expect an operand more than the specification has, and crash.
        for unit in entities.units if entities.is_non_semantic else ():
            for node in listed(unit, "imports"):
                entities.imported_entity(node)
        entities.finish_records()


def _is_parameter(value: Value) -> bool:
    block = value.block
    return block is not None and block.parent is not None and block is block.parent.blocks[0]


def _is_at_hand(value: Value) -> bool:
    """Debug information must not make a module need more, as the address of a function would.
    And only the instructions that sample may name a sampled image."""
    if isinstance(value.type, TargetType) and value.type.identifier == "spirv.SampledImage":
        return False
    source = without_casts(value).op
    return source is None or source.name != "llvm.mlir.addressof"
