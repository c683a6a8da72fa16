"""What a module holds, so that a lowering visits only the functions that need it."""

from typing import Final, final

from pytranslate.ir.attributes import TypeAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.lowerings.kernel.facts import argument_attributes

TYPE_ATTRIBUTES: Final = ("elem_type", "global_type", "function_type", "var_callee_type")
POINTEE_ATTRIBUTES: Final = ("llvm.byval", "llvm.sret", "llvm.byref")
# The callee of a call through a pointer.
INDIRECT: Final = ""


@final
class Contents:
    """Of one function or global: its own signature, and those of its ops."""

    def __init__(self, owner: Operation) -> None:
        self.signatures = [owner.signature]
        self.symbols: set[str] = set()
        self.callees: set[str] = set()
        # Those outside the entry block.
        self.late_allocas: list[Operation] = []
        visitor = object()
        for region in owner.regions:
            for block in region.blocks:
                for op in block.ops:
                    if op.signature.visitor is not visitor:
                        op.signature.visitor = visitor
                        self.signatures.append(op.signature)
                    if op.signature.name == "llvm.call":
                        self.callees.add(op.symbol or INDIRECT)
                    elif op.symbol is not None:
                        self.symbols.add(op.symbol)
                    elif op.signature.name == "llvm.alloca" and block is not region.blocks[0]:
                        self.late_allocas.append(op)
        self.symbols.update(self.callees)

    def has_any(self, signatures: set[Signature], symbols: set[str]) -> bool:
        has_signature = bool(signatures) and not signatures.isdisjoint(self.signatures)
        return has_signature or not symbols.isdisjoint(self.symbols)


@final
class Survey:
    """`types` and `signatures` only grow, so they may hold some that are no longer used."""

    def __init__(self) -> None:
        self.contents: dict[Operation, Contents] = {}
        self.symbols: dict[str, Operation] = {}
        self.signatures: dict[Signature, list[Type]] = {}
        self.types: set[Type] = set()

    def enter(self, owner: Operation) -> None:
        contents = self.contents[owner] = Contents(owner)
        if owner.symbol is not None:
            self.symbols[owner.symbol] = owner
        for signature in contents.signatures:
            if signature not in self.signatures:
                types = self.signatures[signature] = _types_in(signature)
                self.types.update(types)

    def mentioning(self, types: set[Type]) -> set[Signature]:
        if not types:
            return set()
        return {key for key, own in self.signatures.items() if not types.isdisjoint(own)}

    def named(self, prefixes: tuple[str, ...]) -> set[Signature]:
        return {signature for signature in self.signatures if signature.name.startswith(prefixes)}


def _types_in(signature: Signature) -> list[Type]:
    found = [signature.attributes.get(name) for name in TYPE_ATTRIBUTES]
    for index in range(len(signature.array("arg_attrs"))):
        attributes = argument_attributes(signature, index)
        found += [attributes.get(name) for name in POINTEE_ATTRIBUTES]
    types = [attribute.value for attribute in found if isinstance(attribute, TypeAttr)]
    return types + list(signature.operand_types) + list(signature.result_types)
