"""The private variables that are made when a task is created, and so outlive its creator's stack.

They lie in a block of their own, which is freed when the task ends. The runtime keeps a task's
own memory until all its descendants have ended too, and copies all of it for each task of a
taskloop before the privatizers copy the variables again.
"""

from typing import final

from pytranslate.dialects.llvm.types import PTR, struct_type
from pytranslate.ir.operations import Value
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.privates import Private


@final
class Context:
    """The layout of a block, and what is done to one."""

    def __init__(self, privates: list[Private]) -> None:
        self.privates = privates
        # Each variable has its storage, and maybe what its privatizer made of that.
        pairs = [(p.type,) if p.is_in_place else (p.type, p.argument.type) for p in privates]
        self._type = struct_type(tuple([struct_type(pair) for pair in pairs]))

    def allocate(self, out: Builder) -> Value:
        size, alignment = out.size_of(self._type), out.unit.layout.alignment_of(self._type)
        # malloc promises the alignment of two pointers.
        if alignment > 2 * out.size_of(PTR):
            return out.ask("aligned_alloc", alignment, size)
        return out.ask("malloc", size)

    def create(self, out: Builder, block: Value, originals: list[Value]) -> None:
        for index, private in enumerate(self.privates):
            made = private.create(out, originals[index], out.member(self._type, block, index, 0))
            if not private.is_in_place:
                out.store(made, out.member(self._type, block, index, 1))

    def variables(self, out: Builder, block: Value) -> list[Value]:
        return [
            out.member(self._type, block, index, 0)
            if private.is_in_place
            else out.load(private.argument.type, out.member(self._type, block, index, 1))
            for index, private in enumerate(self.privates)
        ]

    def destroy(self, out: Builder, block: Value) -> None:
        if any(private.is_destroyed for private in self.privates):
            for private, variable in zip(self.privates, self.variables(out, block), strict=True):
                private.destroy(out, variable)
        out.run("free", block)
