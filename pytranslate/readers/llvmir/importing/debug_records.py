"""Debug records, which become ops once every value of their function exists."""

from typing import Final, final

from pytranslate.dialects.llvm import verbatim
from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.ir.attributes import dense_array_attr
from pytranslate.ir.building import build
from pytranslate.ir.control_flow import Dominance
from pytranslate.ir.definitions import SEGMENT_SIZES
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.ir.signatures import Signature
from pytranslate.readers.llvmir.importing.context import Importer, metadata_at, node_at
from pytranslate.readers.llvmir.importing.debug_nodes import debug_attribute_of
from pytranslate.readers.llvmir.importing.locations import line_location
from pytranslate.readers.llvmir.importing.plans import signature_of
from pytranslate.readers.llvmir.importing.scopes import Scope
from pytranslate.readers.llvmir.parsing.records import Line

_OPS: Final = {"llvm.dbg.declare": "llvm.intr.dbg.declare", "llvm.dbg.value": "llvm.intr.dbg.value"}


def _located(importer: Importer, op: Operation, line: Line) -> Operation:
    op.offset = line.offset
    op.location = line_location(importer, line)
    return op


def _described(line: Line, index: int) -> Node:
    return node_at(line.form.described[index], line)


@final
class DebugRecords:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._importer = scope.importer
        self._waiting: list[Line] = []
        self._in_place: list[Operation] = []
        # The ops to put after an op, at the start of a block, and before a block's terminator.
        # The first two lists are in reverse.
        self.after: dict[object, list[Operation]] = {}
        self.at_end: dict[Block, list[Operation]] = {}
        self.after_constants: list[Operation] = []

    def add(self, line: Line, block: Block) -> None:
        importer = self._importer
        if importer.verbatim:
            self._in_place.append(block.append(self._verbatim(line)))
        elif not importer.has_debug_info:
            return
        elif line.form.name != "llvm.dbg.label":
            self._waiting.append(line)
        elif label := debug_attribute_of(importer, _described(line, 0), "DILabel"):
            block.append(
                _located(importer, build("llvm.intr.dbg.label", [], [], {"label": label}), line)
            )

    def _verbatim(self, line: Line) -> Operation:
        importer, scope = self._importer, self._scope
        values: list[Value] = []
        for operand in line.form.operands:
            name = None if operand.name is None else operand.name.read(line.names)
            if name is None or name.value is not None or not name.is_local:
                values.append(scope.value_of(operand, line))
        arguments = Node(line.offset)
        arguments.operands = [metadata_at(part, line.names) for part in line.form.described]
        is_whole = len(values) == len(line.form.operands)
        attributes = {"intrin": line.form.name, verbatim.METADATA_ARGUMENTS: arguments}
        op = build("llvm.call_intrinsic", {"args": values if is_whole else []}, [], attributes)
        return _located(importer, op, line)

    def drop_undominated(self, region: Region) -> None:
        """LLVM lets a record name a value that may not exist yet. Such a record keeps none."""
        dominance = Dominance(region) if self._in_place else None
        for op in self._in_place:
            for value in op.operands:
                home = value.block if value.op is None else value.op.parent
                if value.op is not None and value.op.successors:
                    home = value.op.successors[0]
                if dominance and home and op.parent and not dominance.dominates(home, op.parent):
                    op.operands = ()
                    op.update({SEGMENT_SIZES: dense_array_attr((0, 0))})

    def place_all(self) -> None:
        """As in `mlir-translate`, each goes straight after the definition of its value."""
        importer = self._importer
        signatures: dict[tuple[object, ...], Signature] = {}
        for line in self._waiting:
            form = line.form
            name = _OPS.get(form.name)
            if name is None or len(form.operands) != 1 or form.attributes:
                importer.note_loss(line.offset, "this debug record")
                for operand in form.operands:
                    if operand.name is not None and operand.name.name.is_local:
                        self._scope.value_of(operand, line)
                continue
            variable = debug_attribute_of(importer, _described(line, 0), "DILocalVariable")
            expression = debug_attribute_of(importer, _described(line, 1), "DIExpression")
            value = self._scope.value_of(form.operands[0], line)
            if variable is not None and expression is not None:
                key: tuple[object, ...] = (name, variable, expression, value.type)
                signature = signatures.get(key)
                if signature is None:
                    attributes = {"varInfo": variable, "locationExpr": expression}
                    signature = signatures[key] = signature_of(name, attributes, (value.type,), ())
                self._place(
                    _located(importer, Operation(signature, None, (value,), None, 0), line), value
                )

    def _place(self, op: Operation, value: Value) -> None:
        source = value.op
        anchor: object = source
        if source is None:
            block = value.block
            if block is None:
                return
            is_pad = bool(block.ops) and block.ops[0].signature.name == "llvm.landingpad"
            anchor = block.ops[0] if is_pad else block
        elif source.successors:
            if source in self._scope.sole_edges:
                self.at_end.setdefault(source.successors[0], []).append(op)
            return
        elif self._scope.constants.ops and source is self._scope.constants.ops[-1]:
            self.after_constants.append(op)
            return
        following = self.after.get(anchor)
        if following is None:
            self.after[anchor] = [op]
        else:
            following.append(op)

    def merged(self, block: Block, constants: list[Operation]) -> list[Operation]:
        """The ops of a block that starts with these constants, with the records among them."""
        merged: list[Operation] = []
        _add_reversed(merged, self.after.get(block))
        for op in constants:
            merged.append(op)
            _add_reversed(merged, self.after.get(op))
        if constants:
            _add_reversed(merged, self.after_constants)
        for op in block.ops:
            merged.append(op)
            if op.first_result:
                _add_reversed(merged, self.after.get(op))
        if block in self.at_end:
            merged[-1:-1] = self.at_end[block]
        return merged

    @property
    def has_any(self) -> bool:
        return bool(self._waiting)


def _add_reversed(ops: list[Operation], added: list[Operation] | None) -> None:
    if added is not None:
        for op in reversed(added):
            ops.append(op)
