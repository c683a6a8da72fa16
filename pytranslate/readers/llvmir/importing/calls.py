"""Plans the op for a call or an invoke."""

from typing import Any, Final

from mypy_extensions import i64

from pytranslate.dialects.llvm import carried, verbatim
from pytranslate.dialects.llvm.attribute_places import allocation_size_problem
from pytranslate.dialects.llvm.intrinsics import IntrinsicError
from pytranslate.dialects.llvm.keywords import word_set
from pytranslate.dialects.llvm.types import METADATA, VOID, LLVMFunctionType, StructType
from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.errors import InputError, counted
from pytranslate.ir.attributes import EMPTY_DICT, array_attr, dict_attr, string_attr, type_attr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Value
from pytranslate.readers.llvmir.importing import intrinsics
from pytranslate.readers.llvmir.importing.attributes import (
    CALL_FLAGS,
    both_allow,
    convention_of,
    memory_accesses,
    memory_effects,
    parameter_attribute,
    passthrough,
    unless_all_empty,
    with_groups,
)
from pytranslate.readers.llvmir.importing.context import Importer, metadata_at
from pytranslate.readers.llvmir.importing.plans import Plan, stand_ins
from pytranslate.readers.llvmir.parsing.calls import intrinsic_called
from pytranslate.readers.llvmir.parsing.records import (
    Assembly,
    Attributes,
    Call,
    Instruction,
    Line,
    Operand,
    Symbol,
)
from pytranslate.readers.llvmir.parsing.types import spelled

_ABI_WORDS: Final = word_set("byref byval inalloca inreg nest preallocated signext sret zeroext")


def call_plan(importer: Importer, line: Line, callee: Symbol | None) -> Plan:
    """`callee` is the global that is called, if any."""
    call = line.form.call
    assert call is not None
    plan = _plan(importer, line, call, callee)
    if call.attributes and not importer.verbatim:
        # A word may be the callee's too, or have become an attribute of the op.
        said = [word for word, name in CALL_FLAGS.items() if name in plan.attributes]
        words = carried.CALL_WORDS.difference(said, () if callee is None else callee.call_words)
        given = with_groups(importer, call.attributes)
        kept = {word: value for word, value in given.items() if word[0] == '"' or word in words}
        plan.attributes[carried.PASSTHROUGH] = passthrough(kept, line.offset)
    return plan


def _plan(importer: Importer, line: Line, call: Call, callee: Symbol | None) -> Plan:
    form, offset = line.form, line.offset
    if call.assembly is not None:
        return _assembly_plan(form, call, call.assembly, offset)
    name = intrinsic_called(call)
    if name and form.is_terminator:
        importer.reader.doubt(offset)
    if name and not form.is_terminator:
        if not importer.verbatim:
            return _intrinsic_plan(importer, line, call, name)
        if METADATA in call.type.parameters:
            return _generic_plan(importer, line, call, name)
    plan = Plan(form.name, call.arguments.copy(), form.type, form.attributes.copy())
    attributes = plan.attributes
    leading: list[Value] = []
    type = call.type
    assert call.callee is not None
    if callee is None or callee.kind not in ("function", "ifunc"):
        plan.operands.insert(0, call.callee)
    elif isinstance(callee.type, LLVMFunctionType) and _fits(call, callee.type):
        type = callee.type
        plan.names_callee = True
        attributes["callee"] = callee.symbol
        attributes[carried.ADDRESS_SPACE] = importer.unusual_space(callee)
    else:
        importer.warn(
            offset, f"the callee is declared as '{spelled(callee.type)}', so the call is indirect"
        )
        plan.takes_address = True
        leading.append(Value(callee.pointer))
    _add_bundles(plan, call, "callee_operands", leading)
    attributes["CConv"] = convention_of(call.convention, offset)
    if type.is_variadic:
        attributes["var_callee_type"] = type
    # `mlir-translate` drops them all from a call of the wrong type. Only promises can go.
    if not plan.takes_address or any(word in _ABI_WORDS for word in _value_words(call)):
        _add_value_attributes(importer, plan, call, call.arguments, offset)
    if not form.is_terminator:
        _add_call_attributes(importer, attributes, call, callee, offset)
    return plan


def _value_words(call: Call) -> list[str]:
    return [*call.result_attributes, *[word for a in call.arguments for word in a.attributes]]


def _fits(call: Call, declared: LLVMFunctionType) -> bool:
    """Whether the call suits the callee, even if it does not say that this is variadic."""
    count = len(declared.parameters)
    return (
        call.type.result is declared.result
        and call.type.parameters[:count] == declared.parameters
        and (declared.is_variadic or len(call.arguments) == count)
    )


def _add_bundles(plan: Plan, call: Call, field: str, leading: list[Value]) -> None:
    bundles = [stand_ins(inputs) for _, inputs in call.bundles]
    plan.fields = {field: leading + stand_ins(plan.operands), "op_bundle_operands": bundles}
    for _, inputs in call.bundles:
        plan.operands += inputs
        plan.trailing += len(inputs)
    if bundles:
        plan.attributes["op_bundle_tags"] = array_attr(
            tuple([string_attr(b[0]) for b in call.bundles])
        )


def _add_value_attributes(
    importer: Importer, plan: Plan, call: Call, arguments: list[Operand], offset: i64
) -> None:
    each = [parameter_attribute(importer, argument.attributes, offset) for argument in arguments]
    plan.attributes["arg_attrs"] = unless_all_empty(each)
    result = parameter_attribute(importer, call.result_attributes, offset)
    plan.attributes["res_attrs"] = unless_all_empty([result])


def _is_unusual(given: Attributes, call: Call) -> bool:
    if "speculatable" in given or "optnone" in given:
        return True
    if "noinline" in given and "alwaysinline" in given:
        return True
    return bool(allocation_size_problem(given.get("allocsize", ()), call.type.parameters))


def _add_call_attributes(
    importer: Importer, attributes: dict[str, Any], call: Call, callee: Symbol | None, offset: i64
) -> None:
    given = with_groups(importer, call.attributes)
    if given and _is_unusual(given, call):
        importer.reader.doubt(offset)
    accesses = memory_accesses(given)
    # What a bundle stands for may touch memory that the callee itself does not.
    if callee is not None and callee.kind == "function" and not call.bundles:
        accesses = both_allow(accesses, callee.accesses)
    attributes["memory_effects"] = memory_effects(accesses)
    for word in given:
        if word in CALL_FLAGS:
            attributes[CALL_FLAGS[word]] = True
    if importer.verbatim:
        rest = {word: value for word, value in given.items() if word not in CALL_FLAGS}
        attributes["passthrough"] = passthrough(rest, offset)


def _intrinsic_plan(importer: Importer, line: Line, call: Call, name: str) -> Plan:
    offset = line.offset
    declared = importer.reader.symbols.get("@" + name)
    if declared is not None and declared.type is not call.type:
        raise InputError(offset, f"'@{name}' is declared as '{spelled(declared.type)}'")
    try:
        intrinsic = intrinsics.resolved(name, call.type)
    except IntrinsicError:
        # LLVM has read the file, and lets a name that it does not know start with "llvm.".
        return _generic_plan(importer, line, call, name)
    intrinsics.check_immediates(intrinsic, call, offset)
    if intrinsics.is_unusual_use(intrinsic.base, call):
        importer.reader.doubt(offset)
    op = (
        None
        if importer.settings.prefer_unregistered_intrinsics
        else intrinsics.op_for(intrinsic.base)
    )
    if op is None or (call.bundles and "op_bundle_tags" not in op.fields):
        return _generic_plan(importer, line, call, intrinsic.name)
    plan = intrinsics.dialect_plan(importer, op, intrinsic.base, line)
    if "arg_attrs" in op.fields:
        _add_value_attributes(importer, plan, call, plan.operands, offset)
    if "op_bundle_tags" in op.fields:
        plan.attributes["op_bundle_tags"] = array_attr(())
        _add_bundles(plan, call, op.operands[0].name, [])
    return plan


def _generic_plan(importer: Importer, line: Line, call: Call, name: str) -> Plan:
    form, offset = line.form, line.offset
    values = [argument for argument in call.arguments if argument.type is not METADATA]
    if name.startswith(intrinsics.LIFETIME_MARKERS):
        values = values[-1:]
    attributes = {"intrin": name, "fastmathFlags": form.attributes.get("fastmathFlags")}
    if METADATA in call.type.parameters:
        if not importer.verbatim:
            raise InputError(
                offset, f"the LLVM dialect has no op for '{name}', which takes metadata"
            )
        arguments = attributes[verbatim.METADATA_ARGUMENTS] = Node(offset)
        arguments.operands = [
            metadata_at(a.metadata, line.names) for a in call.arguments if a.type is METADATA
        ]
    plan = Plan("llvm.call_intrinsic", values, form.type, attributes)
    _add_value_attributes(importer, plan, call, values, offset)
    _add_bundles(plan, call, "args", [])
    return plan


def _check_constraints(call: Call, constraints: str, offset: i64) -> None:
    codes = [code for code in constraints.split(",") if code and code[0] != "~"]
    passed = [code for code in codes if code[0] != "=" or code[1:2] == "*"]
    result = call.type.result
    results = len(result.elements) if isinstance(result, StructType) else int(result is not VOID)
    if len(passed) != len(call.arguments) or len(codes) - len(passed) != results:
        inputs, outputs = (
            counted(len(passed), "argument"),
            counted(len(codes) - len(passed), "result"),
        )
        raise InputError(offset, f"the constraints of this assembly need {inputs} and {outputs}")
    for index, code in enumerate(passed):
        if code.startswith(("*", "=*")) != ("elementtype" in call.arguments[index].attributes):
            raise InputError(
                offset, "'elementtype' goes with each indirect constraint, and no other"
            )


def _assembly_plan(form: Instruction, call: Call, assembly: Assembly, offset: i64) -> Plan:
    if form.is_terminator or "unwind" in assembly.flags:
        raise InputError(offset, "the LLVM dialect has no inline assembly that can unwind")
    _check_constraints(call, assembly.constraints, offset)
    element_types: list[Attribute] = [
        dict_attr({"elementtype": type_attr(argument.attributes["elementtype"])})
        if "elementtype" in argument.attributes
        else EMPTY_DICT
        for argument in call.arguments
    ]
    attributes = {
        "asm_string": assembly.text,
        "constraints": assembly.constraints,
        "has_side_effects": "sideeffect" in assembly.flags,
        "is_align_stack": "alignstack" in assembly.flags,
        "tail_call_kind": form.attributes["TailCallKind"],
        "asm_dialect": "intel" if "inteldialect" in assembly.flags else "att",
        "operand_attrs": unless_all_empty(element_types),
    }
    return Plan("llvm.inline_asm", call.arguments, form.type or VOID, attributes)
