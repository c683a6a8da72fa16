"""Whether a function's locations and variables belong to its subprogram."""

from collections.abc import Iterator
from typing import Final, final

from pytranslate.dialects.llvm.export_rules.running import group_rule
from pytranslate.dialects.llvm.rules.calls import subprogram_in
from pytranslate.errors import InputError
from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.definitions import find_op
from pytranslate.ir.locations import (
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.signatures import Signature
from pytranslate.ir.symbols import SymbolTables

_DEFINITION: Final = 8
_RECORDS: Final = {find_op(f"llvm.intr.dbg.{kind}") for kind in ("value", "declare", "label")}
_BLOCKS: Final = ("llvm.di_lexical_block", "llvm.di_lexical_block_file")


def _identity(subprogram: DialectAttr) -> object:
    """One subprogram has several spellings when it refers to itself."""
    return subprogram.get("recId") or subprogram


@final
class _Owners:
    """Finds the subprogram, by its identity, that a scope or a location lies in."""

    def __init__(self) -> None:
        self._token = object()

    def of_scope(self, scope: object) -> object:
        if not isinstance(scope, DialectAttr):
            return None
        if scope.noted_by is not self._token:
            scope.note = _identity(scope) if scope.name == "llvm.di_subprogram" else None
            if scope.name in _BLOCKS:
                scope.note = self.of_scope(scope.get("scope"))
            scope.noted_by = self._token
        return scope.note

    def of(self, location: Location | None, around: object, is_inlined: bool) -> object:
        """For a call site: the callee's if `is_inlined`, else the outermost caller's."""
        if isinstance(location, FileLocation):
            return around
        if isinstance(location, FusedLocation):
            return self.of(
                location.parts[0], self.of_scope(location.metadata) or around, is_inlined
            )
        if isinstance(location, CallSiteLocation):
            callee = self.of(location.callee, None, True) if is_inlined else None
            if callee is not None or is_inlined:
                return callee or self.of(location.caller, around, True)
            if location.noted_by is not around or around is None:
                location.note = self.of(location.caller, around, False)
                location.noted_by = around
            return location.note
        if isinstance(location, NameLocation):
            return self.of(location.child, around, is_inlined)
        return around if location is None else None


@final
class _Record:
    """What the debug records of one signature say. A label has no `argument`."""

    def __init__(self, signature: Signature, owners: _Owners) -> None:
        described = signature.attributes.get("varInfo") or signature.attributes["label"]
        assert isinstance(described, DialectAttr)
        self.owner = owners.of_scope(described.get("scope"))
        self.name: object = described.get("name")
        self.argument: int = described.get("arg") if "varInfo" in signature.attributes else 0


def _check_body(function: Operation, owners: _Owners, records: BySignature[_Record]) -> None:
    subprogram = subprogram_in(function.location)
    if subprogram is None:
        return
    own = _identity(subprogram)
    arguments: dict[int, tuple[Operation, object]] = {}
    for block in function.regions[0].blocks:
        for op in block.ops:
            # An op with regions is lowered first, and may describe the function that it becomes.
            if op.regions:
                continue
            signature = op.signature
            if op.first_result is None and signature.definition in _RECORDS:
                record = records.get(signature)
                if record is None:
                    record = records.add(signature, _Record(signature, owners))
                located = owners.of(op.location, own, True)
                if located is not None and record.owner is not located:
                    raise op.error(
                        "needs its variable or label to be in the subprogram of its location"
                    )
                if record.argument:
                    _check_argument(op, record, arguments)
            owner = owners.of(op.location, own, False)
            # A pure op may be folded away, and its location with it.
            if owner is not own and owner is not None and "pure" not in signature.definition.row:
                raise op.error("has a location in the subprogram of another function")


def _check_argument(
    op: Operation, record: _Record, firsts: dict[int, tuple[Operation, object]]
) -> None:
    """Only the function's own arguments are compared, not those of what was inlined into it."""
    location = op.location
    point = location.parts[0] if isinstance(location, FusedLocation) else location
    if point is None or isinstance(point, FileLocation):
        first, name = firsts.setdefault(record.argument, (op, record.name))
        if name is not record.name:
            notes = [(first.offset, "the first is here")]
            raise op.error(f"gives argument {record.argument} a second name", notes)


@group_rule("llvm.func")
def _subprograms(functions: list[Operation], _: SymbolTables) -> Iterator[InputError]:
    owners = _Owners()
    records: BySignature[_Record] = BySignature()
    firsts: dict[tuple[object, object], Operation] = {}
    for function in functions:
        subprogram = subprogram_in(function.location)
        if subprogram is None:
            continue
        has_body = bool(function.regions[0].blocks)
        is_definition = bool(subprogram.get("subprogramFlags") & _DEFINITION)
        first = firsts.setdefault((function.parent, _identity(subprogram)), function)
        if has_body != is_definition:
            yield function.error(
                "needs the flag 'Definition' in its subprogram if it has a body, else not"
            )
        elif is_definition != (subprogram.get("compileUnit") is not None):
            yield function.error(
                "needs a 'compileUnit' in its subprogram if it has a body, else not"
            )
        elif has_body and first is not function:
            yield function.error(
                "shares its subprogram with another function", [(first.offset, "this one")]
            )
        elif has_body:
            try:
                _check_body(function, owners, records)
            except InputError as error:
                yield error
