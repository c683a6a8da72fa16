"""The walk over a module: regions, terminators, branches, dominance and symbols."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.errors import MAX_ERRORS, InputError, counted, one_of, raise_all
from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.constraints import describe, holds
from pytranslate.ir.control_flow import Dominance, passed_spans
from pytranslate.ir.definitions import Field
from pytranslate.ir.operations import Block, Module, Operation, Region, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.symbols import SymbolTables
from pytranslate.memory import hold
from pytranslate.verifier.relations import check_relations
from pytranslate.verifier.rules import group_rule, op_rule
from pytranslate.verifier.signatures import check_signature

_VISIBILITIES: Final = ("public", "private", "nested")


def verify(module: Module) -> None:
    """Raises every independent error, in the order of the input."""
    verifier = _Verifier(set())
    hold(verifier)
    share = module.source.share
    if share is None or share.is_first:
        verifier.check_op(module.op)
    else:
        # The first share has the rest, and only its verdict counts.
        for op in module.op.regions[0].blocks[0].ops:
            if share.has(op.offset) and "stand_in_body" in op.definition.row:
                verifier.check_op(op)
    module.census = verifier.census()
    check_relations(module.census, op_rule, group_rule, verifier.symbols, verifier.errors)
    raise_all(verifier.errors)


def errors_in_damaged(
    top: Operation, damaged: set[Region], has_lost_symbols: bool
) -> list[InputError]:
    """The errors of a module that do not come from what its reader had to leave out."""
    verifier = _Verifier(damaged)
    verifier.check_op(top)
    if not has_lost_symbols:
        check_relations(
            verifier.census(), op_rule, group_rule, verifier.symbols, verifier.errors, True
        )
    return sorted(verifier.errors, key=lambda error: error.offset)


@final
class _Sound:
    """What is left to check on each op that has a signature found to be valid."""

    def __init__(self, op: Operation) -> None:
        definition = op.signature.definition
        self.signature = op.signature
        self.ops: list[Operation] = []
        self.parents = [
            t.words for t in definition.traits if t.head in ("HasParent", "ParentOneOf")
        ]
        self.spans = passed_spans(op.signature) if "passes" in definition.row else None
        # How many successors and regions the last op had whose numbers of them were right.
        self.successor_count: i64 = -1
        self.region_count: i64 = -1
        self.is_plain = not (
            definition.regions
            or definition.successors
            or definition.is_terminator
            or definition.defines_symbol
            or self.parents
        )


@final
class _Verifier:
    def __init__(self, damaged: set[Region]) -> None:
        self._damaged = damaged
        # The note of a value that has been defined by the time the walk meets a use.
        self._defined = object()
        # The first block of the region being walked. It dominates all the others.
        self._entry: object = self._defined
        self.errors: list[InputError] = []
        self.sound: BySignature[_Sound] = BySignature()
        self._dominance: dict[Region, Dominance] = {}
        self.symbols = SymbolTables()

    def census(self) -> dict[Signature, list[Operation]]:
        return {sound.signature: sound.ops for sound in self.sound.values}

    def _check_signature(self, op: Operation) -> _Sound:
        signature = op.signature
        sound = self.sound.get(signature.model) if signature.own_path else None
        if sound is None:
            check_signature(op)
            sound = self.sound.add(signature.model, _Sound(op))
        return sound

    def check_op(self, op: Operation) -> None:
        sound = self.sound.get(op.signature)
        try:
            if sound is None:
                sound = self._check_signature(op)
            if not sound.is_plain or op.regions or op.successors:
                self._check_place(op, sound)
            for operand in op.operands:
                source = operand.op
                home = operand.block if source is None else source.parent
                is_near = home is op.parent or home is self._entry
                if not is_near or operand.note is not self._defined:
                    self._check_use(op, operand, home)
            if not op.regions or self._damaged.isdisjoint(op.regions):
                sound.ops.append(op)
        except InputError as error:
            self.errors.append(error)
        for region in op.regions:
            self._check_region(op, region)
        if op.regions and op.signature.definition.is_symbol_table:
            self._check_symbol_table(op)
        result = op.first_result
        while result is not None:
            result.note = self._defined
            result = result.next_result

    def _check_place(self, op: Operation, sound: _Sound) -> None:
        definition = op.signature.definition
        if op.successors:
            self._check_successors(op, sound)
        if not definition.is_registered:
            return
        if len(op.successors) != sound.successor_count or len(op.regions) != sound.region_count:
            _check_count(op, definition.successors, len(op.successors), "successor")
            _check_count(op, definition.regions, len(op.regions), "region")
            sound.successor_count, sound.region_count = len(op.successors), len(op.regions)
        for index in range(min(len(definition.regions), len(op.regions))):
            field = definition.regions[index]
            if not holds(field.constraint, op.regions[index]):
                raise op.error(
                    f"needs its region '{field.name}' to be {describe(field.constraint)}"
                )
        if definition.is_terminator and (op.parent is None or op.parent.ops[-1] is not op):
            raise op.error("must be the last op of its block")
        for parents in sound.parents:
            parent = op.parent_op
            if parent is None or parent.name not in parents:
                raise op.error(f"must stand directly in {one_of([repr(name) for name in parents])}")
        if definition.defines_symbol and op.symbol is not None:
            _check_symbol(op)

    def _check_successors(self, op: Operation, sound: _Sound) -> None:
        block = op.parent
        if block is None or block.parent is None or block.ops[-1] is not op:
            raise op.error("has successors, so it must be the last op of its block")
        for successor in op.successors:
            if successor is block.parent.blocks[0]:
                raise op.error("branches to the first block of its region, which is not allowed")
        spans = sound.spans
        if spans is None:
            return
        if len(spans) != len(op.successors):
            raise op.error(f"has {counted(len(op.successors), 'successor')}, not {len(spans)}")
        for index in range(len(spans)):
            start, end = spans[index]
            if start != end or op.successors[index].arguments:
                _check_edge(op, op.operands[start:end], op.successors[index])

    def _check_use(self, op: Operation, value: Value, home: Block | None) -> None:
        block = op.parent
        while block is not None and home is not None and block.parent is not home.parent:
            owner = None if block.parent is None else block.parent.parent
            if owner is not None and owner.signature.definition.is_isolated:
                raise _misuse(op, value, f"from outside the '{owner.name}' that it is in")
            block = None if owner is None else owner.parent
        if block is None or home is None or home.parent is None:
            raise _misuse(op, value, "from a region that it is not in")
        region = home.parent
        if home is not block and home is region.blocks[0]:
            return
        if home is block and (value.note is self._defined or _is_graph(region)):
            return
        dominance = self._dominance.get(region)
        if dominance is None:
            dominance = self._dominance[region] = Dominance(region)
        if home is block and dominance.is_reachable(block):
            raise _misuse(op, value, "before it is defined")
        if not dominance.dominates(home, block):
            raise _misuse(op, value, "whose definition does not dominate this use")

    def _check_damaged(self, region: Region) -> None:
        """Values, blocks and terminators may be missing, so each op is judged alone."""
        for block in region.blocks:
            for op in block.ops:
                if len(self.errors) > MAX_ERRORS:
                    return
                if op.signature.definition.is_isolated and not op.operands:
                    self.check_op(op)
                    continue
                try:
                    if self.sound.get(op.signature) is None:
                        self._check_signature(op)
                except InputError as error:
                    self.errors.append(error)
                for nested in op.regions:
                    self._check_damaged(nested)

    def _check_region(self, op: Operation, region: Region) -> None:
        if region in self._damaged:
            self._check_damaged(region)
            return
        definition = op.signature.definition
        traits = definition.trait_names
        if len(region.blocks) > 1 and "SingleBlock" in traits:
            self.errors.append(op.error("can have only one block in a region"))
        if region.blocks and region.blocks[0].arguments and "NoRegionArguments" in traits:
            self.errors.append(op.error("cannot have arguments in its region"))
        may_run_off = len(region.blocks) == 1 and (
            "NoTerminator" in traits or not definition.is_registered
        )
        entry = region.blocks[0] if region.blocks else None
        for block in region.blocks:
            for argument in block.arguments:
                argument.note = self._defined
            for nested in block.ops:
                if len(self.errors) > MAX_ERRORS:
                    return
                self._entry = entry
                self.check_op(nested)
            if not may_run_off:
                self._check_terminator(op, block)

    def _check_terminator(self, owner: Operation, block: Block) -> None:
        if not block.ops:
            message = f"has an empty block, but every block of '{owner.name}' needs a terminator"
            self.errors.append(owner.error(message, [(block.offset, "this is the block")]))
            return
        last = block.ops[-1]
        definition = last.signature.definition
        if definition.is_registered and not definition.is_terminator:
            self.errors.append(last.error("ends its block, but is not a terminator"))

    def _check_symbol_table(self, owner: Operation) -> None:
        table = self.symbols.table(owner)
        for block in owner.regions[0].blocks:
            for op in block.ops:
                symbol = op.symbol
                if symbol is not None and op.definition.defines_symbol and table[symbol] is not op:
                    notes = [(table[symbol].offset, "it is first defined here")]
                    self.errors.append(InputError(op.offset, f"@{symbol} is defined twice", notes))


def _is_graph(region: Region) -> bool:
    """Whether the order of the region's ops means nothing."""
    assert region.parent is not None
    definition = region.parent.signature.definition
    return "GraphRegions" in definition.trait_names or not definition.is_registered


def _misuse(op: Operation, value: Value, problem: str) -> InputError:
    origin = value.op or value.block
    notes = [] if origin is None else [(origin.offset, "the value is defined here")]
    return op.error(f"uses a value (operand {op.operands.index(value)}) {problem}", notes)


def _check_count(op: Operation, fields: list[Field], total: int, noun: str) -> None:
    required = 0
    for field in fields:
        required += int(field.is_single)
    if total < required or (total > required and required == len(fields)):
        raise op.error(f"takes {counted(required, noun)}, not {total}")


def _check_edge(op: Operation, values: tuple[Value, ...], successor: Block) -> None:
    arguments = successor.arguments
    problem = ""
    if len(values) != len(arguments):
        problem = f"{counted(len(values), 'value')} to a block that takes {len(arguments)}"
    for index in range(0 if problem else len(values)):
        if values[index].type is not arguments[index].type:
            problem = f"'{values[index].type}' to an argument of type '{arguments[index].type}'"
    if problem:
        raise op.error(f"passes {problem}", [(successor.offset, "this is the block")])


def _check_symbol(op: Operation) -> None:
    parent, traits = op.parent_op, op.definition.trait_names
    if parent is not None and ("Symbol" in traits or "Function" in traits):
        around = parent.definition
        if around.is_registered and not around.is_symbol_table:
            raise op.error(f"defines a symbol, so it cannot stand in '{parent.name}'")
    has_visibility = "sym_visibility" in op.signature.attributes
    if has_visibility and op.signature.string("sym_visibility") not in _VISIBILITIES:
        raise op.error(f"needs 'sym_visibility' to be {one_of(_VISIBILITIES)}")
