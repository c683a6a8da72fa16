"""What several families of rules ask about ops and types."""

from pytranslate.dialects.spirv.types import PointerType
from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value


def named(names: str) -> list[str]:
    return [f"spirv.{name}" for name in names.split()]


def as_pointer(type: Type) -> PointerType:
    assert isinstance(type, PointerType)
    return type


def bits_of(enum: str, *cases: str) -> int:
    values = enum_named(f"spirv.{enum}").values
    return sum([values[case] for case in cases])


def constant_integer(value: Value) -> int | None:
    op = value.op
    if op is None or op.signature.name != "spirv.Constant":
        return None
    found = op.signature.attributes.get("value")
    return found.value if isinstance(found, IntegerAttr) else None


def expect_type(op: Operation, what: str, given: Type, wanted: Type) -> None:
    if given is not wanted:
        raise op.error(f"needs {what} to be '{wanted}', not '{given}'")
