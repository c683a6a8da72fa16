"""The attributes of functions, calls and their parameters, and calling conventions."""

from collections.abc import Container
from typing import Final

from pytranslate.dialects.llvm.attribute_places import convention_problem, parameter_problem
from pytranslate.dialects.llvm.export_rules.running import signature_rule
from pytranslate.dialects.llvm.keywords import (
    ARM_STATES,
    CONVENTIONS,
    EXCLUSIVE_ON_FUNCTIONS,
    EXCLUSIVE_ON_PARAMETERS,
    FUNCTION_FLAGS,
    NEVER_CALLED,
    PARAMETER_WORDS,
    excluded_pair,
)
from pytranslate.dialects.llvm.rules.calls import argument_types
from pytranslate.dialects.llvm.rules.parameters import check_parameter
from pytranslate.dialects.llvm.type_facts import (
    function_type_of,
    is_power_of_two,
    is_storable,
    primitive_bits,
    results_of,
)
from pytranslate.dialects.llvm.types import VOID
from pytranslate.errors import one_of
from pytranslate.ir.attributes import EMPTY_DICT, UNIT, DictAttr, IntegerAttr, StringAttr, TypeAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.interning import new_table
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import I64, IntegerType, VectorType, element_of

_PLACED: Final = ("llvm.sret", "llvm.nest", "llvm.returned", "llvm.inalloca")
_DESCRIBED: Final = (
    "memcpy memcpy.inline memmove memset memset.inline masked.expandload masked.compressstore"
)
_DENORMAL_MODES: Final = ("", "ieee", "preserve-sign", "positive-zero", "dynamic")
_EXCLUSIVE_ARM_STATES: Final = (
    ("arm_streaming", "arm_streaming_compatible"),
    tuple(name for name in ARM_STATES if name.endswith("_za")),
)
# For each dictionary that has been found valid on a type, its attributes among those.
_placed: Final[dict[tuple[Attribute, Type, str], list[str]]] = new_table()


def check(op: Operation, problem: str) -> None:
    if problem:
        raise op.error(f"breaks a rule of LLVM: {problem}")


def _check_exclusive(
    op: Operation, names: Container[str], groups: tuple[tuple[str, ...], ...]
) -> None:
    if both := excluded_pair(names, groups):
        raise op.error(f"cannot have both '{both[0]}' and '{both[1]}' in one place")


def _check_value(op: Operation, name: str, value: Attribute, type: Type) -> None:
    if isinstance(value, TypeAttr) and name != "llvm.elementtype" and not is_storable(value.value):
        raise op.error(f"needs a type with a size in '{name}', not '{value.value}'")
    if name in ("llvm.allocalign", "llvm.allocptr") and value is not UNIT:
        raise op.error(f"needs '{name}' to have no value, not {value}")
    bits = value.bits if isinstance(value, IntegerAttr) else 0
    if name == "llvm.alignstack" and (bits >> 32 or bits & (bits - 1)):
        raise op.error(f"needs a power of two below 2^32 in '{name}', not {value}")
    if name == "llvm.range":
        if not isinstance(value, DialectAttr) or value.name != "llvm.constant_range":
            raise op.error(f"needs a #llvm.constant_range in '{name}', not {value}")
        element = element_of(type)
        if not isinstance(element, IntegerType) or element.width != value.get("width"):
            raise op.error(f"cannot give a range of i{value.get('width')} for '{type}'")
        if value.get("lower") == value.get("upper") and value.get("lower") not in (0, -1):
            raise op.error("needs the bounds of a range to differ")


def _check_each(op: Operation, field: str, types: tuple[Type, ...]) -> dict[str, list[int]]:
    """Returns the positions of each attribute whose position matters."""
    positions: dict[str, list[int]] = {}
    dictionaries = op.signature.array(field)
    if len(dictionaries) > len(types):
        raise op.error(f"has {len(dictionaries)} entries in '{field}', for {len(types)} values")
    for index, dictionary in enumerate(dictionaries):
        assert isinstance(dictionary, DictAttr)
        key = (dictionary, types[index], field)
        if key not in _placed:
            for name, value in dictionary.entries.items():
                check_parameter(op, name, value, types[index], field == "res_attrs")
                _check_value(op, name, value, types[index])
            words = {name[5:] for name in dictionary.entries} & PARAMETER_WORDS
            _check_exclusive(op, words, EXCLUSIVE_ON_PARAMETERS)
            place = "result" if field == "res_attrs" else "parameter"
            for word in sorted(words):
                check(op, parameter_problem(word, place, types[index]))
            _placed[key] = [name for name in dictionary.entries if name in _PLACED]
        for name in _placed[key]:
            positions.setdefault(name, []).append(index)
    return positions


def _check_parameters(op: Operation, inputs: tuple[Type, ...], results: tuple[Type, ...]) -> None:
    _check_each(op, "res_attrs", results)
    positions = _check_each(op, "arg_attrs", inputs)
    if not positions:
        return
    for name in _PLACED:
        if len(positions.get(name, ())) > 1:
            raise op.error(f"can have '{name}' on only one argument")
    if positions.get("llvm.sret", [0])[0] > 1:
        raise op.error("can have 'llvm.sret' only on its first or second argument")
    if positions.get("llvm.inalloca", [len(inputs) - 1])[0] != len(inputs) - 1:
        raise op.error("can have 'llvm.inalloca' only on its last argument")
    for index in positions.get("llvm.returned", ()):
        type, result = inputs[index], results[0] if results else VOID
        are_vectors = isinstance(type, VectorType) and isinstance(result, VectorType)
        if type is not result and not (
            are_vectors and primitive_bits(type) == primitive_bits(result)
        ):
            raise op.error(f"returns '{result}', so a '{type}' cannot be 'llvm.returned'")


def _check_inlining(op: Operation) -> None:
    own, fields = op.signature.attributes, op.definition.fields
    names = {FUNCTION_FLAGS[name] for name in own if name in FUNCTION_FLAGS and name in fields}
    passed = op.signature.array("passthrough") if "passthrough" in fields else ()
    names.update([word.value for word in passed if isinstance(word, StringAttr)])
    if len(names) > 1:
        _check_exclusive(op, names, EXCLUSIVE_ON_FUNCTIONS)
    if "optnone" in names and "noinline" not in names:
        raise op.error("needs 'noinline' beside 'optnone'")


def check_convention(op: Operation, word: str) -> None:
    described: list[Container[str]] = [
        {name.removeprefix("llvm.") for name in dictionary.entries}
        for dictionary in op.signature.array("arg_attrs")
        if isinstance(dictionary, DictAttr)
    ]
    check(op, convention_problem(word, function_type_of(op), described))


@signature_rule("llvm.func")
def _function(op: Operation) -> None:
    type, convention = function_type_of(op), op.signature.case("CConv")
    _check_parameters(op, type.parameters, results_of(type))
    _check_inlining(op)
    _check_exclusive(op, op.signature.attributes, _EXCLUSIVE_ARM_STATES)
    if convention != "ccc":
        check_convention(op, CONVENTIONS.get(convention, convention))
    for dictionary in op.signature.array("arg_attrs")[:1] if type.result is not VOID else ():
        if isinstance(dictionary, DictAttr) and "llvm.sret" in dictionary.entries:
            raise op.error("returns through 'llvm.sret', so it cannot also have a result")
    for name in ("denormal_fp_math", "denormal_fp_math_f32"):
        for mode in op.signature.string(name).split(",", 1):
            if mode not in _DENORMAL_MODES:
                raise op.error(f"needs {one_of(_DENORMAL_MODES[1:])} in '{name}', not '{mode}'")
    bounds = op.attr("vscale_range")
    if isinstance(bounds, DialectAttr):
        least, most = bounds.get("minRange").value, bounds.get("maxRange").value
        if not is_power_of_two(least) or (most and (most < least or not is_power_of_two(most))):
            raise op.error("needs powers of two in rising order in 'vscale_range'")


@signature_rule("llvm.call", "llvm.invoke")
def _call(op: Operation) -> None:
    _check_parameters(op, argument_types(op), op.signature.result_types)
    _check_inlining(op)
    convention = op.signature.case("CConv")
    if CONVENTIONS.get(convention) in NEVER_CALLED:
        raise op.error(f"cannot have '{convention}', as a kernel is launched and not called")


@signature_rule("llvm.call_intrinsic", *[f"llvm.intr.{name}" for name in _DESCRIBED.split()])
def _intrinsic(op: Operation) -> None:
    """An op may keep its last arguments as attributes, and those are integers."""
    signature = op.signature
    spare = len(signature.array("arg_attrs")) - len(signature.operand_types)
    _check_each(op, "arg_attrs", signature.operand_types + (I64,) * spare)
    if signature.array("res_attrs") != (EMPTY_DICT,):
        _check_each(op, "res_attrs", signature.result_types)
