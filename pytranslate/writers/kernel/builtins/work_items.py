"""The work-item functions, and the Input variables behind them."""

from typing import Final

from pytranslate.ir.entities import Type
from pytranslate.ir.types import I1, IntegerType, VectorType, element_of, shaped_like, vector_type
from pytranslate.lowerings.kernel.facts import constant_bits
from pytranslate.lowerings.kernel.symbols import BUILTIN_PREFIX
from pytranslate.spirv.grammar import OPCODES, enum_table
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler
from pytranslate.writers.kernel.pointers import TypedPointer, typed_pointer
from pytranslate.writers.kernel.types import INPUT
from pytranslate.writers.kernel.unit import Symbol, Unit

_FUNCTIONS: Final = {
    "global_id": "GlobalInvocationId",
    "local_id": "LocalInvocationId",
    "group_id": "WorkgroupId",
    "global_offset": "GlobalOffset",
    "global_size": "GlobalSize",
    "local_size": "WorkgroupSize",
    "enqueued_local_size": "EnqueuedWorkgroupSize",
    "num_groups": "NumWorkgroups",
    "work_dim": "WorkDim",
    "global_linear_id": "GlobalLinearId",
    "local_linear_id": "LocalInvocationIndex",
    "sub_group_size": "SubgroupSize",
    "max_sub_group_size": "SubgroupMaxSize",
    "num_sub_groups": "NumSubgroups",
    "enqueued_num_sub_groups": "NumEnqueuedSubgroups",
    "sub_group_id": "SubgroupId",
    "sub_group_local_id": "SubgroupLocalInvocationId",
    **{f"sub_group_{n.lower()}_mask": f"Subgroup{n}Mask" for n in ("Eq", "Ge", "Gt", "Le", "Lt")},
}
# Those with three dimensions, each with its value in any further dimension.
_BEYOND: Final = {
    **dict.fromkeys(("GlobalInvocationId", "LocalInvocationId", "WorkgroupId", "GlobalOffset"), 0),
    **dict.fromkeys(("GlobalSize", "WorkgroupSize", "EnqueuedWorkgroupSize", "NumWorkgroups"), 1),
}
_AXES: Final = {"x": 0, "y": 1, "z": 2}
_LOAD: Final = OPCODES["OpLoad"]
_EXTRACT: Final = OPCODES["OpCompositeExtract"]


def declare_builtin_variable(unit: Unit, name: str, type: Type) -> Symbol:
    found = unit.variables.get(name)
    if found is None:
        builtin = name.removeprefix(BUILTIN_PREFIX)
        if builtin not in enum_table("BuiltIn").numbers:
            raise unit.refusal(f"SPIR-V has no builtin variable '{builtin}'")
        number = unit.features.enumerant("BuiltIn", builtin)
        builder, pointer = unit.builder, typed_pointer(type, INPUT)
        storage = [unit.types.storage_class(INPUT)]
        id = builder.result(builder.globals, OPCODES["OpVariable"], unit.types.id(pointer), storage)
        found = unit.variables[name] = Symbol(id, pointer, None)
        builder.name(id, name)
        unit.decorate_as(id, "BuiltIn", number)
        unit.decorate_as(id, "Constant")
        unit.link(id, name, "Import")
    return found


def _load(call: Call, name: str, wanted: Type) -> int:
    """The variable has the type that is declared or first asked for; others are converted."""
    code, variable = call.code, declare_builtin_variable(call.unit, name, wanted)
    assert isinstance(variable.type, TypedPointer)
    type = variable.type.pointee
    id = code.emit(_LOAD, code.types.id(type), [code.use(variable)])
    if type is not wanted and type is not shaped_like(wanted, element_of(type)):
        raise call.unit.refusal(f"'{name}' holds {type}, but this takes it for {wanted}")
    return code.resize(id, type, wanted)


def _component(builtin: str, type: Type, axis: int | None) -> Handler:
    name, whole = BUILTIN_PREFIX + builtin, vector_type((3,), type)

    def write(call: Call) -> int:
        code = call.code
        known = constant_bits(call.values[0]) if axis is None else axis
        if known is not None and known < 3:
            return code.emit(_EXTRACT, code.types.id(type), [_load(call, name, whole), known])
        beyond = code.constants.number(type, _BEYOND[builtin])
        if known is not None:
            return beyond
        index, three = call.id(0), code.constants.number(call.types[0], 3)
        found = call.make("VectorExtractDynamic", _load(call, name, whole), index)
        return call.make("Select", code.make("ULessThan", I1, index, three), found, beyond)

    return write


def find(callee: Callee) -> Handler | None:
    name, result, axis = callee.name, callee.result, None
    if name.startswith("get_"):
        builtin = _FUNCTIONS.get(name[4:], "")
    elif name.startswith(BUILTIN_PREFIX):
        builtin = name.removeprefix(BUILTIN_PREFIX)
    else:
        builtin, _, letter = name.removeprefix("__spirv_").partition("_")
        axis = _AXES.get(letter)
    if builtin not in enum_table("BuiltIn").numbers:
        return None
    if not isinstance(element_of(result), IntegerType):
        return None
    if builtin in _BEYOND and not isinstance(result, VectorType):
        has_index = len(callee.types) == 1 and isinstance(callee.types[0], IntegerType)
        return _component(builtin, result, axis) if has_index or axis is not None else None
    if callee.types:
        return None
    return lambda call: _load(call, BUILTIN_PREFIX + builtin, result)
