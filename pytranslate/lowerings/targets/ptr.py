"""Gives `!ptr.ptr` values LLVM's pointer types, and spells out the arithmetic on them."""

from collections.abc import Callable
from functools import cache, partial
from typing import Final, final

from pytranslate.dialects.llvm import types as llvm
from pytranslate.dialects.llvm.layout import DataLayout, layout_text
from pytranslate.ir.attributes import UNIT, TypeAttr, type_attr
from pytranslate.ir.building import ops_in
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Module, Operation
from pytranslate.ir.parametric import DialectType
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I8, VectorType, element_of, integer_type, shaped_like
from pytranslate.lowerings.targets.expansion import Run, expand
from pytranslate.options import Options
from pytranslate.verifier.signatures import check_signature

# The flags of a getelementptr for each of PtrAddFlags, and of a sub for each of PtrDiffFlags.
_ADD_FLAGS: Final = (0, 2, 4, 3)
_DIFFERENCE_FLAGS: Final = (0, 2, 1, 3)


def lower(module: Module, options: Options) -> None:
    retyper = _Retyper()
    for op in ops_in(module.op.regions[0]):
        retyper.retype(op)
    for op in retyper.changed:
        op.update({})
    layout = DataLayout(layout_text(module.op) or options.data_layout or "")
    expanders: dict[str, Callable[[Run], None]] = {"ptr.load": _access, "ptr.store": _access}
    expanders |= {"ptr.ptr_add": _add, "ptr.ptr_diff": partial(_difference, layout)}
    expand(module, expanders.get)


@final
class _Retyper:
    def __init__(self) -> None:
        self.changed: list[Operation] = []
        self._structs: set[Type] = set()
        self._new = cache(self._convert)
        self._affects = cache(self._is_affected)

    def _convert(self, type: Type) -> Type:
        if isinstance(type, DialectType) and type.name == "ptr.ptr":
            space = type.get("memorySpace").parameters
            return llvm.pointer_type(space[0]) if space else type
        if isinstance(type, VectorType):
            return shaped_like(type, self._new(type.element))
        if isinstance(type, llvm.ArrayType):
            return llvm.array_type(type.count, self._new(type.element))
        if isinstance(type, llvm.LLVMFunctionType):
            parameters = tuple(map(self._new, type.parameters))
            return llvm.llvm_function_type(self._new(type.result), parameters, type.is_variadic)
        if not isinstance(type, llvm.StructType) or type.is_opaque or type in self._structs:
            return type
        self._structs.add(type)
        members = tuple(map(self._new, type.elements))
        if type.identifier is None:
            return llvm.struct_type(members, type.is_packed)
        return type.set_body(members, type.is_packed)

    def _is_affected(self, signature: Signature) -> bool:
        named = [a.value for a in signature.attributes.values() if isinstance(a, TypeAttr)]
        types = [*signature.operand_types, *signature.result_types, *named]
        return [self._new(type) for type in types] != types

    def retype(self, op: Operation) -> None:
        arguments = [a for region in op.regions for block in region.blocks for a in block.arguments]
        for value in (*op.results, *arguments):
            value.type = self._new(value.type)
        if self._affects(op.signature):
            attributes = op.signature.attributes.items()
            named = {key: a.value for key, a in attributes if isinstance(a, TypeAttr)}
            op.update({key: type_attr(self._new(type)) for key, type in named.items()})
            self.changed.append(op)


def _access(run: Run) -> None:
    name, signature = run.op.name.replace("ptr", "llvm"), run.op.signature
    facts = {**signature.attributes, "ordering": signature.case("ordering")}
    check_signature(run.add(name, run.operands, signature.result_types, **facts))


def _add(run: Run) -> None:
    flags = _ADD_FLAGS[run.op.signature.integer("flags")]
    facts = {"elem_type": I8, "rawConstantIndices": [llvm.DYNAMIC_INDEX], "noWrapFlags": flags}
    run.value("llvm.getelementptr", run.operands, run.op.result.type, **facts)


def _difference(layout: DataLayout, run: Run) -> None:
    pointers = run.operands[0].type
    pointer = element_of(pointers)
    if not isinstance(pointer, llvm.PointerType):
        raise run.op.error(f"uses the type '{pointer}', which LLVM does not have")
    type = shaped_like(pointers, integer_type(layout.index_bits(pointer.address_space)))
    marks = {"ptr.address_only": UNIT}
    addresses = [run.value("llvm.ptrtoint", [operand], type, **marks) for operand in run.operands]
    flags = _DIFFERENCE_FLAGS[run.op.signature.integer("flags")]
    difference = run.value("llvm.sub", addresses, type, overflowFlags=flags)
    run.converted(difference, run.op.result.type, "llvm.sext")
