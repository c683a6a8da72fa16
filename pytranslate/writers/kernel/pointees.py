"""Infers what LLVM's opaque pointers point to, by unification in one pass over the module.

The first use decides, and the writer casts wherever another use disagrees, so the guess affects
only the number of casts. The exception is older IR, where a pointer may stand for an image or
another handle: that cannot be cast, and is known from mangled names and kernel metadata.
"""

from typing import Final, final

from pytranslate.dialects.llvm.types import (
    DYNAMIC_INDEX,
    ArrayType,
    LLVMFunctionType,
    PointerType,
    StructType,
    llvm_function_type,
    pointer_type,
)
from pytranslate.dialects.llvm.verbatim import POINTEE
from pytranslate.ir.attributes import TypeAttr
from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.control_flow import passed_values
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I8, I32
from pytranslate.lowerings.kernel.facts import (
    argument_attributes,
    has_body,
    member_at,
    result_attributes,
)
from pytranslate.lowerings.kernel.survey import POINTEE_ATTRIBUTES
from pytranslate.writers.kernel.builtins.prototypes import Prototype, prototype_of
from pytranslate.writers.kernel.handles import SAMPLER, handle_by_pointee, handle_of_argument
from pytranslate.writers.kernel.metadata import attached, text_at
from pytranslate.writers.kernel.pointers import TypedPointer, typed, typed_pointer

_IGNORED: Final = 0
_LOAD: Final = 1
_STORE: Final = 2
_ADDRESS: Final = 3
_COPY: Final = 4
_CALL: Final = 5
_OTHER: Final = 6
_KINDS: Final = {
    "llvm.load": _LOAD,
    "llvm.store": _STORE,
    "llvm.getelementptr": _ADDRESS,
    **dict.fromkeys(("llvm.addrspacecast", "llvm.bitcast", "llvm.freeze", "llvm.select"), _COPY),
    "llvm.call": _CALL,
}
# One of these serves every use of its type, so it must not join them.
BLANKS: Final = ("llvm.mlir.zero", "llvm.mlir.undef", "llvm.mlir.poison")


@final
class Guess:
    """What a class of pointers points to, or else the handle that they stand for.

    `inner` is the guess for the pointers that are pointed to.
    """

    def __init__(self, type: Type | None = None) -> None:
        self.parent: Guess | None = None
        self.type = type
        self.inner: Guess | None = Guess() if isinstance(type, PointerType) else None
        self.handle: Type | None = None
        self.is_open = False

    def root(self) -> "Guess":
        root = self
        while root.parent is not None:
            root = root.parent
        guess = self
        while guess.parent is not None:
            guess.parent, guess = root, guess.parent
        return root


def _unify(first: Guess, second: Guess) -> None:
    first, second = first.root(), second.root()
    if first is second:
        return
    if first.type is not None and second.type is not None and first.type is not second.type:
        return
    if first.type is None:
        first, second = second, first
    second.parent = first
    first.handle = first.handle or second.handle
    if first.inner is not None and second.inner is not None:
        _unify(first.inner, second.inner)


def _suggest(guess: Guess, type: Type) -> Guess | None:
    """Gives the guess for what is kept there, if that is a pointer."""
    root = guess.root()
    if root.type is None:
        root.type = type
        root.inner = Guess() if isinstance(type, PointerType) else None
    return root.inner if root.type is type else None


def _state(guess: Guess, type: Type) -> None:
    """`type` is a typed pointer or a handle."""
    root = guess.root()
    if not isinstance(type, TypedPointer):
        root.handle = root.handle or type
    elif root.inner is not None and type.pointee.name == "llvm.target":
        _state(root.inner, type.pointee)
    else:
        _suggest(root, type.pointee)


def _pointing_to(pointee: Type) -> Type:
    is_named = isinstance(pointee, StructType) and pointee.identifier is not None
    handle = handle_by_pointee(getattr(pointee, "identifier", "")) if is_named else None
    return handle or typed_pointer(pointee, 0)


def _resolved(guess: Guess, type: Type) -> Type:
    root = guess.root()
    if root.handle is not None or not isinstance(type, PointerType):
        return root.handle or type
    pointee = root.type or I8
    if root.inner is not None and not root.is_open:
        root.is_open = True
        pointee = _resolved(root.inner, pointee)
        root.is_open = False
    return typed_pointer(pointee, type.address_space)


@final
class _Function:
    def __init__(self, type: LLVMFunctionType) -> None:
        self.type = type
        self.parameters = [Guess() for _ in type.parameters]
        self.result = Guess()


@final
class Pointees:
    def __init__(self, symbols: dict[str, Operation]) -> None:
        self._values: dict[Value, Guess] = {}
        self._globals: dict[str, Guess] = {}
        self._functions: dict[str, _Function] = {}
        self._members: dict[tuple[Type, int], Guess] = {}
        self._kinds: BySignature[int] = BySignature()
        self._prototypes: dict[str, Prototype] = {}
        self._paths: dict[Signature, tuple[Type, Type, Guess | None]] = {}
        self._result = Guess()
        for symbol, op in symbols.items():
            if op.name == "llvm.func":
                self._declare(symbol, op)
            else:
                type = op.signature.type("global_type")
                guess = self._globals[symbol] = Guess(type)
                if not isinstance(stated := _pointing_to(type), TypedPointer):
                    guess.handle = stated
        for symbol, op in symbols.items():
            if has_body(op):
                self._walk(symbol, op)

    def of_value(self, value: Value) -> Type:
        guess = self._values.get(value)
        return typed(value.type) if guess is None else _resolved(guess, value.type)

    def of_global(self, symbol: str, address_space: int) -> Type:
        return _resolved(self._globals[symbol], pointer_type(address_space))

    def of_function(self, symbol: str) -> LLVMFunctionType:
        function = self._functions[symbol]
        pairs = zip(function.parameters, function.type.parameters, strict=True)
        parameters = tuple([_resolved(guess, type) for guess, type in pairs])
        return llvm_function_type(_resolved(function.result, function.type.result), parameters)

    def of_member(self, aggregate: Type, index: int) -> Type:
        """Only a named struct can refer to itself, so only that may be a member's pointee."""
        type = member_at(aggregate, index)
        guess = self._members.get((aggregate, index))
        if guess is None:
            return typed(type)
        found = last = _resolved(guess, type)
        while isinstance(last, TypedPointer):
            last = last.pointee
        is_literal = isinstance(last, StructType) and last.identifier is None
        return typed(type) if is_literal or isinstance(last, ArrayType) else found

    def _declare(self, symbol: str, op: Operation) -> None:
        signature = op.signature
        type = signature.type("function_type")
        assert isinstance(type, LLVMFunctionType)
        function = self._functions[symbol] = _Function(type)
        names = attached(signature, "kernel_arg_base_type") or attached(
            signature, "kernel_arg_type"
        )
        accesses = attached(signature, "kernel_arg_access_qual")
        qualifiers = attached(signature, "kernel_arg_type_qual")
        for index, guess in enumerate(function.parameters):
            parameter = type.parameters[index]
            if isinstance(parameter, PointerType):
                self._read_attributes(guess, argument_attributes(signature, index))
            if names and (parameter is I32 or isinstance(parameter, PointerType)):
                handle = handle_of_argument(
                    text_at(names, index), text_at(accesses, index), text_at(qualifiers, index)
                )
                if handle is not None and (parameter is not I32 or handle is SAMPLER):
                    _state(guess, handle)
        self._read_attributes(function.result, result_attributes(signature))
        if not has_body(op):
            prototype = self._prototypes[symbol] = prototype_of(symbol, signature)
            for index, stated in prototype.parameters.items():
                if index < len(type.parameters) and isinstance(type.parameters[index], PointerType):
                    _state(function.parameters[index], stated)

    def _read_attributes(self, guess: Guess, attributes: dict[str, Attribute]) -> None:
        if attributes:
            for name in (*POINTEE_ATTRIBUTES, POINTEE):
                if isinstance(found := attributes.get(name), TypeAttr):
                    _state(guess, _pointing_to(found.value))

    def _guess(self, value: Value) -> Guess:
        guess = self._values.get(value)
        if guess is None:
            guess = Guess()
            if value.op is None or value.op.signature.name not in BLANKS:
                self._values[value] = guess
        return guess

    def _join(self, value: Value, guess: Guess | None) -> None:
        if guess is not None and isinstance(value.type, PointerType):
            _unify(self._guess(value), guess)

    def _member(self, aggregate: Type, index: int) -> Guess | None:
        if not isinstance(aggregate, StructType) or aggregate.identifier is None:
            return None
        if not isinstance(aggregate.elements[index], PointerType):
            return None
        return self._members.setdefault((aggregate, index), Guess())

    def _walk(self, symbol: str, owner: Operation) -> None:
        blocks = owner.regions[0].blocks
        function = self._functions.get(symbol)
        if function is None:
            self._result = self._globals[symbol].root().inner or Guess()
        else:
            self._result = function.result
            self._values.update(zip(blocks[0].arguments, function.parameters, strict=True))
        for block in blocks:
            for op in block.ops:
                kind = self._kinds.get(op.signature)
                if kind is None:
                    kind = self._kinds.add(op.signature, _kind_of(op.signature))
                if kind != _IGNORED:
                    self._visit(op, kind)

    def _visit(self, op: Operation, kind: int) -> None:
        operands = op.operands
        if kind == _LOAD:
            self._access(operands[0], op.result)
        elif kind == _STORE:
            self._access(operands[1], operands[0])
        elif kind == _ADDRESS:
            self._address(op)
        elif kind == _COPY:
            for operand in operands:
                self._join(operand, self._guess(op.result))
        elif kind == _CALL:
            self._call(op)
        else:
            self._other(op)

    def _access(self, pointer: Value, value: Value) -> None:
        self._join(value, _suggest(self._guess(pointer), value.type))

    def _address(self, op: Operation) -> None:
        signature = op.signature
        path = self._paths.get(signature)
        if path is None:
            source = signature.type("elem_type")
            type, member = self._follow(source, signature.numbers("rawConstantIndices")[1:])
            path = self._paths[signature] = (source, type, member)
        source, type, member = path
        base = self._guess(op.operands[0])
        # Optimised IR steps in bytes whatever it points to.
        kept = None if source is I8 else _suggest(base, source)
        result = self._values[op.result] = Guess(None if source is I8 else type)
        if result.inner is not None:
            result.inner = member or kept or result.inner

    def _follow(self, type: Type, path: tuple[int, ...]) -> tuple[Type, Guess | None]:
        member: Guess | None = None
        for step in path:
            index = 0 if step == DYNAMIC_INDEX else step
            member, type = self._member(type, index), member_at(type, index)
        return type, member

    def _call(self, op: Operation) -> None:
        symbol = op.symbol or ""
        prototype = self._prototypes.get(symbol)
        if prototype is not None:
            for index, stated in prototype.parameters.items():
                if index < len(op.operands) and (
                    stated is SAMPLER or isinstance(op.operands[index].type, PointerType)
                ):
                    _state(self._guess(op.operands[index]), stated)
            if op.first_result and prototype.result is not None:
                _state(self._guess(op.result), prototype.result)
            if prototype.is_generic:
                return
        function = self._functions.get(symbol)
        if function is not None:
            for value, guess in zip(op.operands, function.parameters, strict=False):
                if value.type is I32 and value in self._values:
                    # In the oldest IR, a parameter that is an integer may be a sampler.
                    _unify(self._values[value], guess)
                self._join(value, guess)
            if op.first_result:
                self._join(op.result, function.result)

    def _other(self, op: Operation) -> None:
        signature, operands = op.signature, op.operands
        name = signature.name
        if name == "llvm.alloca":
            self._values[op.result] = Guess(signature.type("elem_type"))
        elif name == "llvm.mlir.addressof":
            self._join(op.result, self._globals.get(op.symbol or ""))
        elif name == "llvm.return":
            self._join(operands[0], self._result)
        elif name in ("llvm.atomicrmw", "llvm.cmpxchg"):
            self._access(operands[0], operands[1])
        elif name in ("llvm.extractvalue", "llvm.insertvalue"):
            member = self._follow(operands[0].type, signature.numbers("position"))[1]
            self._join(op.result if len(operands) == 1 else operands[1], member)
        elif op.successors:
            for successor, values in zip(op.successors, passed_values(op), strict=True):
                for value, argument in zip(values, successor.arguments, strict=True):
                    if isinstance(value.type, PointerType):
                        _unify(self._guess(value), self._guess(argument))


def _kind_of(signature: Signature) -> int:
    for type in signature.operand_types + signature.result_types:
        if isinstance(type, PointerType):
            return _KINDS.get(signature.name, _OTHER)
    takes_image = any([type.name == "llvm.target" for type in signature.operand_types])
    return _CALL if takes_image and signature.name == "llvm.call" else _IGNORED
