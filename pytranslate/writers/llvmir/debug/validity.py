"""What LLVM's verifier asks of debug nodes. Only the writer knows which ones a module reaches."""

from typing import Final

from pytranslate.dialects.llvm.debug_words import ARITIES
from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.debug.spelling import operations_of
from pytranslate.writers.llvmir.refusal import RefusalError


def _tags(names: str) -> set[int]:
    return {enum_named("llvm.DW_TAG").values[f"DW_TAG_{name}"] for name in names.split()}


_POINTERS: Final = "pointer_type reference_type rvalue_reference_type"
_TAGS: Final = {
    "llvm.di_basic_type": _tags("base_type unspecified_type string_type"),
    "llvm.di_string_type": _tags("string_type"),
    "llvm.di_imported_entity": _tags("imported_module imported_declaration"),
    "llvm.di_composite_type": _tags(
        "array_type structure_type union_type enumeration_type class_type variant_part variant"
        " namelist"
    ),
    "llvm.di_derived_type": _tags(
        f"{_POINTERS} typedef ptr_to_member_type const_type immutable_type volatile_type friend"
        " restrict_type atomic_type LLVM_ptrauth_type member inheritance set_type template_alias"
        " variable"
    ),
}
_POINTER_TAGS: Final = _tags(_POINTERS)
_ARRAY_TAGS: Final = _tags("array_type")
_ARRAYS_ONLY: Final = ("dataLocation", "rank", "allocated", "associated")
_RETAINED: Final = ("llvm.di_local_variable", "llvm.di_label", "llvm.di_imported_entity")
_ARTIFICIAL: Final = 64
_VECTOR: Final = enum_named("llvm.DIFlags").values["Vector"]
_SUBRANGE: Final = "llvm.di_subrange"
_FRAGMENT: Final = "DW_OP_LLVM_fragment"


def check_node(node: DialectAttr) -> None:
    tags = _TAGS.get(node.name)
    problem = _problem(node) if tags is None else _type_problem(node, tags)
    if problem:
        raise RefusalError(f"has a #{node.name} in its debug info that {problem}")


def _type_problem(node: DialectAttr, tags: set[int]) -> str:
    tag: int = node.get("tag")
    if tag not in tags:
        return f"cannot have the tag {enum_named('llvm.DW_TAG').cases.get(tag, tag)}"
    if node.name == "llvm.di_derived_type":
        if node.get("dwarfAddressSpace") is not None and tag not in _POINTER_TAGS:
            return "has an address space, but is no pointer or reference"
    elif node.name == "llvm.di_composite_type":
        if node.get("flags") & _VECTOR and [e.name for e in node.get("elements")] != [_SUBRANGE]:
            return f"is a vector, and so needs one #{_SUBRANGE} as its 'elements'"
        if tag in _ARRAY_TAGS:
            return "is an array with no 'baseType'" if node.get("baseType") is None else ""
        for name in _ARRAYS_ONLY:
            if node.get(name) is not None:
                return f"has '{name}', but is no array"
    return ""


def _problem(node: DialectAttr) -> str:
    if node.name == "llvm.di_subprogram":
        if node.get("file") is None and node.get("line"):
            return "has a line, but no file"
        for retained in node.get("retainedNodes"):
            if retained.name not in _RETAINED:
                return f"cannot retain a #{retained.name}"
            if not _lies_in(retained.get("scope"), node):
                return f"retains a #{retained.name} of another scope"
    elif node.name in ("llvm.di_subrange", "llvm.di_generic_subrange"):
        count = node.get("count")
        if count is not None and node.get("upperBound") is not None:
            return "has both a count and an upper bound"
        if isinstance(count, IntegerAttr) and count.value < -1:
            return "has a count below -1"
    elif node.name == "llvm.di_compile_unit" and not node.get("file").string("name"):
        return "has a file with no name"
    elif node.name == "llvm.di_global_variable_expression" and node.get("expr") is not None:
        check_expression(node.get("expr"), node.get("var"))
    return ""


def _lies_in(scope: DialectAttr, subprogram: DialectAttr) -> bool:
    while scope.name.startswith("llvm.di_lexical_block"):
        scope = scope.get("scope")
    for name in ("recId", "id") if scope.name == subprogram.name else ():
        if scope.get(name) is not None and scope.get(name) is subprogram.get(name):
            return True
    return False


def check_expression(expression: DialectAttr, variable: DialectAttr | None) -> None:
    operations = operations_of(expression)
    names = [name for name, _ in operations]
    for at, (name, arguments) in enumerate(operations):
        problem = ""
        if name not in ARITIES:
            problem = "LLVM does not allow"
        elif len(arguments) != ARITIES[name]:
            problem = f"takes {ARITIES[name]} arguments"
        elif name in (_FRAGMENT, "DW_OP_stack_value") and at + 1 < len(names):
            problem = "" if name != _FRAGMENT and names[at + 1] == _FRAGMENT else "must come last"
        elif name == _FRAGMENT and not _is_proper_part(arguments[0], arguments[1], variable):
            problem = "must be a part of its variable, and not all of it"
        if problem:
            raise RefusalError(f"has {name} in a debug expression, which {problem}")


def _is_proper_part(offset: int, bits: int, variable: DialectAttr | None) -> bool:
    if variable is None or (
        "flags" in variable.definition.fields and variable.get("flags") & _ARTIFICIAL
    ):
        return True
    type: DialectAttr | None = variable.get("type")
    while type is not None and "sizeInBits" in type.definition.fields:
        size: int = type.get("sizeInBits")
        if size:
            return offset + bits <= size and bits != size
        type = type.get("baseType") if type.name == "llvm.di_derived_type" else None
    return True
