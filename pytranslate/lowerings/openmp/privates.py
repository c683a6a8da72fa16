"""Private and firstprivate variables, for every construct that has them."""

from typing import final

from pytranslate.dialects.llvm.types import PointerType
from pytranslate.dialects.omp.clauses import bound_arguments, symbol_paths
from pytranslate.ir.operations import Operation, Value
from pytranslate.lowerings.openmp.builder import Builder


@final
class Private:
    """One variable of a `private` clause: the `original` outside, and the `argument` inside."""

    def __init__(self, privatizer: Operation, original: Value, argument: Value) -> None:
        self.type = privatizer.signature.type("type")
        self._init, self._copy, self._dealloc = privatizer.regions
        self.original = original
        self.argument = argument
        self.reads_original = bool(self._init.blocks or self._copy.blocks)
        self.is_destroyed = bool(self._dealloc.blocks)
        # Whether what `create` returns is always just the address of the storage.
        self.is_in_place = isinstance(argument.type, PointerType) and not self._init.blocks

    def create(self, out: Builder, original: Value, storage: Value) -> Value:
        """A new copy, in `storage` unless the privatizer chooses otherwise."""
        private = storage
        if self._init.blocks:
            type = self._init.blocks[0].arguments[1].type
            private = out.expand(self._init, [original, storage], type) or storage
        if self._copy.blocks:
            type = self._copy.blocks[0].arguments[1].type
            copied = out.expand(self._copy, [original, private], type)
            if copied is not None and not isinstance(type, PointerType):
                private = copied
        return out.adapt(private, self.argument.type)

    def destroy(self, out: Builder, private: Value) -> None:
        if self.is_destroyed:
            out.expand(self._dealloc, [private])


def privates_of(out: Builder, op: Operation) -> list[Private]:
    paths, arguments = symbol_paths(op, "private"), bound_arguments(op, "private")
    return [
        Private(out.unit.declaration(op, path, "omp.private"), original, argument)
        for path, original, argument in zip(
            paths, op.group("private_vars"), arguments, strict=False
        )
    ]


def create_on_stack(out: Builder, privates: list[Private]) -> None:
    for private in privates:
        out.bind(private.argument, private.create(out, private.original, out.slot(private.type)))


def destroy_all(out: Builder, privates: list[Private]) -> None:
    for private in privates:
        private.destroy(out, private.argument)
