"""Works out the intrinsic call that an op stands for, from its cases in `calls.toml`.

Each field has a *key*: an enum's case, a number, a type as LLVM mangles it, the length of a list,
"1" or "0" for a flag, and "none" for anything else that is absent. A case has:

- `when`: for some fields, the keys that they may have.
- `name`: what follows "llvm.nvvm.". `{x}` is the key of x, `{x:text}` is the text unless the key
  is "0" or "none", and `{x:a=text|*=text}` chooses by the key.
- `passes`: the arguments, by default "*", every operand. `x` is a field, `x|0` has a value for
  when it is absent, `x?` says whether it is there, and `~x` is converted to the parameter's type.
- `converts`: the op's result is the intrinsic's, converted.

The table of intrinsics then refuses any combination that the GPU does not have.
"""

from collections.abc import Callable
from typing import Any, Final, final

from pytranslate.dialects.llvm.intrinsic_types import mangled, plain_type
from pytranslate.dialects.llvm.intrinsics import (
    IntrinsicError,
    implied_result,
    patterns_of,
    resolve_intrinsic,
)
from pytranslate.dialects.nvvm.matrices import element_names
from pytranslate.errors import one_of
from pytranslate.ir.attributes import IntegerAttr, TypeAttr
from pytranslate.ir.definitions import ATTRIBUTE, MANY, OPERAND, Field
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr, enum_of
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import VectorType

_OFF: Final = ("0", "none")


def _tensor_mode(signature: Signature) -> str:
    mode = signature.case("mode").replace("_", ".")
    return f"{mode}.{2 if mode.endswith('4') else len(signature.types('coordinates'))}d"


def _cta_group(signature: Signature) -> str:
    return f"cg{signature.integer('group') + signature.integer('ctaGroup') + 1}"


def _repeats(signature: Signature) -> str:
    """How many times a load or store of tensor memory repeats its shape."""
    type = (signature.result_types or signature.types("val"))[0]
    registers = {"shape_16x128b": 2, "shape_16x256b": 4}.get(signature.case("shape"), 1)
    return str((type.count if isinstance(type, VectorType) else 1) // registers)


# Keys that no single field gives.
_COMPUTED: Final[dict[str, Callable[[Signature], str]]] = {
    "tensor": _tensor_mode,
    "cg": _cta_group,
    "repeats": _repeats,
    "elements": element_names,
}


def _key_of(signature: Signature, field: Field) -> str:
    if field.role != ATTRIBUTE:
        types = signature.types(field.name)
        return str(len(types)) if field.count == MANY else mangled(types[0]) if types else "none"
    value = signature.attributes.get(field.name)
    if field.constraint.head == "unit":
        return "0" if value is None else "1"
    if isinstance(value, IntegerAttr):
        return str(value.value)
    if isinstance(value, TypeAttr):
        return value.value.name
    if not isinstance(value, DialectAttr):
        return "none"
    if enum_of(field.constraint) is not None:
        return signature.case(field.name).removeprefix("shape_")
    return "".join([f"{name}{value.get(name)}" for name in value.definition.fields])


@final
class _Key:
    def __init__(self, op: Operation, name: str) -> None:
        self._op = op
        self._name = name
        field = op.definition.fields.get(name)
        self.text = _key_of(op.signature, field) if field else _COMPUTED[name](op.signature)

    def __format__(self, choices: str) -> str:
        if "=" not in choices:
            return self.text if not choices else "" if self.text in _OFF else choices
        texts = dict(choice.split("=") for choice in choices.split("|"))
        if self.text not in texts and "*" not in texts:
            raise self._op.error(f"needs '{self._name}' to be {one_of([*texts])}, not {self.text}")
        return texts.get(self.text, texts.get("*", ""))


@final
class _Keys:
    def __init__(self, op: Operation) -> None:
        self._op = op

    def __getitem__(self, name: str) -> _Key:
        return _Key(self._op, name)


@final
class Argument:
    """An operand by its index, or else a number. `type` is what the intrinsic receives."""

    def __init__(self, index: int | None, number: int = 0, converts: bool = False) -> None:
        self.index = index
        self.number = number
        self.converts = converts
        self.type: Type | None = None


def _arguments(op: Operation, word: str) -> list[Argument]:
    signature = op.signature
    if word == "*":
        return [Argument(index) for index in range(len(op.operands))]
    if word.isdigit():
        return [Argument(None, int(word))]
    name, _, default = word.strip("~?").partition("|")
    name, _, pattern = name.partition(":")
    field = op.definition.fields[name]
    if field.role != OPERAND:
        if field.constraint.head == "unit":
            return [Argument(None, int(name in signature.attributes))]
        return [Argument(None, signature.integer(name))] * (name in signature.attributes)
    indices = range(*signature.span(field))
    if word.endswith("?") or (default and not indices):
        return [Argument(None, int(default or len(indices)))]
    arguments = [Argument(index, converts=word.startswith("~")) for index in indices]
    if pattern:
        arguments[0].type = plain_type(pattern)
    return arguments


def _fitting_case(op: Operation, cases: list[dict[str, Any]]) -> dict[str, Any]:
    keys = {name: _Key(op, name).text for case in cases for name in case.get("when", ())}
    for case in cases:
        if all(keys[name] in allowed.split() for name, allowed in case.get("when", {}).items()):
            return case
    given = ", ".join([f"{name} = {key}" for name, key in keys.items()])
    raise op.error(f"has no form with {given}")


@final
class Call:
    def __init__(self, op: Operation, cases: list[dict[str, Any]]) -> None:
        case, keys = _fitting_case(op, cases), _Keys(op)
        self.name: str = "llvm.nvvm." + case["name"].format_map(keys)
        words = case.get("passes", "*").format_map(keys).split()
        self.arguments = [argument for word in words for argument in _arguments(op, word)]
        self._check_all_passed(op)
        for type in op.signature.operand_types + op.signature.result_types:
            if isinstance(type, VectorType) and (type.is_scalable or len(type.shape) > 1):
                raise op.error(f"needs vectors of one fixed dimension, not '{type}'")
        if not patterns_of(self.name):
            raise op.error(f"asks for a form that PTX does not have: there is no '{self.name}'")
        patterns = patterns_of(self.name)[1:]
        self.result = implied_result(self.name, ())
        if len(patterns) != len(self.arguments):
            spare = "many" if len(patterns) < len(self.arguments) else "few"
            raise op.error(f"has too {spare} operands for '{self.name}'")
        self.types = tuple(map(self._type_of, [op] * len(patterns), self.arguments, patterns))
        is_direct = op.results and not case.get("converts")
        try:
            resolve_intrinsic(self.name, op.result.type if is_direct else self.result, self.types)
        except IntrinsicError as error:
            raise op.error(f"cannot be translated: {error}") from None

    def _check_all_passed(self, op: Operation) -> None:
        passed = {argument.index for argument in self.arguments}
        for field in op.definition.operands:
            if not passed.issuperset(range(*op.signature.span(field))):
                hint = "; mlir-opt --convert-nvvm-to-llvm lowers it" * (field.name == "predicate")
                raise op.error(f"cannot pass its '{field.name}' to '{self.name}'{hint}")

    @staticmethod
    def _type_of(op: Operation, argument: Argument, pattern: str) -> Type:
        if argument.index is None or argument.converts:
            return argument.type or plain_type(pattern)
        return op.signature.operand_types[argument.index]
