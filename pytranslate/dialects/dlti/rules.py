"""What the entries of data layouts and target descriptions must hold."""

from typing import Final

from pytranslate.errors import suggestion
from pytranslate.ir.attributes import IntegerAttr, StringAttr, TypeAttr
from pytranslate.ir.definitions import DIALECT_NAMES
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import I64, INDEX, FloatType, IntegerType
from pytranslate.verifier.rules import attribute_rule, op_rule, value_rule

_ATTRIBUTES: Final = ("dlti.dl_spec", "dlti.target_system_spec", "dlti.map")
_SETTINGS: Final = """endianness mangling_mode stack_alignment legal_int_widths
    function_pointer_alignment alloca_memory_space default_memory_space global_memory_space
    program_memory_space"""
_KEYS: Final = [f"dlti.{name}" for name in _SETTINGS.split()]


def _entries(spec: Attribute | None) -> dict[Attribute, Attribute]:
    entries = spec.get("entries") if isinstance(spec, DialectAttr) else ()
    return {entry.get("key"): entry.get("value") for entry in entries}


@value_rule("dlti.target_system_spec", "dlti.target_device_spec")
def _described_by_name(spec: DialectAttr) -> str | None:
    for key, value in _entries(spec).items():
        if not isinstance(key, StringAttr):
            return f"needs strings as its keys, not {key}"
        if spec.name == "dlti.target_system_spec" and value.name != "dlti.target_device_spec":
            return f"needs a #dlti.target_device_spec for {key}, not {value}"
    return None


@attribute_rule("dlti")
def _known_attributes(op: Operation) -> None:
    for name, value in op.signature.attributes.items():
        if name.startswith("dlti.") and name not in _ATTRIBUTES:
            raise op.error(f"has the unknown attribute '{name}'{suggestion(name, _ATTRIBUTES)}")
        if name in _ATTRIBUTES and value.name != name:
            raise op.error(f"needs '{name}' to be a #{name}, not {value}")


@attribute_rule("dlti.dl_spec")
def _layout(op: Operation) -> None:
    spec = op.signature.attributes["dlti.dl_spec"]
    if op.name != "builtin.module" or spec.name != "dlti.dl_spec":
        return
    for key, value in _entries(spec).items():
        if isinstance(key, TypeAttr):
            problem = _type_problem(key.value, value)
        else:
            assert isinstance(key, StringAttr)
            problem = _setting_problem(key.value, value)
        if problem:
            raise op.error(f"has a data layout whose entry for {key} {problem}")


def _setting_problem(key: str, value: Attribute) -> str:
    if key == "dlti.endianness":
        is_known = isinstance(value, StringAttr) and value.value in ("big", "little")
        return "" if is_known else 'must be "big" or "little"'
    dialect, dot, _ = key.partition(".")
    if dot and dialect in DIALECT_NAMES and key not in _KEYS:
        return f"means nothing{suggestion(key, _KEYS)}"
    return ""


def _type_problem(type: Type, value: Attribute) -> str:
    if type is INDEX:
        return "" if isinstance(value, IntegerAttr) else "must be an integer"
    if type.name == "llvm.ptr":
        return _alignments_problem(value, (3, 4), first=1)
    if type.name == "llvm.struct" and str(type) not in (
        "!llvm.struct<()>",
        "!llvm.struct<packed ()>",
    ):
        return "is not allowed: '!llvm.struct<()>' stands for every struct"
    if isinstance(type, IntegerType | FloatType) or type.name == "llvm.struct":
        return _alignments_problem(value, (1, 2), first=0)
    return "" if type.name == "llvm.array" else "is not allowed, as that type has a fixed layout"


def _alignments_problem(value: Attribute, counts: tuple[int, int], first: int) -> str:
    """`first` is where the required alignment stands. The preferred one follows it."""
    if not (
        isinstance(value, DenseElementsAttr)
        and value.type.element is I64
        and value.type.count in counts
    ):
        return f"must be {counts[0]} or {counts[1]} dense elements of i64"
    alignments = value.numbers()[first : first + 2]
    if alignments != sorted(alignments):
        return "has a preferred alignment below the required one"
    return ""


@op_rule("builtin.module")
def _agrees_with_outer_modules(op: Operation, _: SymbolTables) -> None:
    own = _entries(op.attr("dlti.dl_spec"))
    outer = op.parent_op
    while outer is not None:
        for key, value in _entries(outer.attr("dlti.dl_spec")).items():
            if isinstance(key, StringAttr) and own.get(key, value) is not value:
                notes = [(outer.offset, f"here it is {value}")]
                raise op.error(f"cannot change {key} in the data layout around it", notes)
        outer = outer.parent_op
