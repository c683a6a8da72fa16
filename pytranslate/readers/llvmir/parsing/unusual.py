"""The calls, conventions and attachments that LLVM has to judge. See `dialects/llvm/unusual.py`."""

import re
from typing import Final

from pytranslate.dialects.llvm.keywords import word_set
from pytranslate.dialects.llvm.type_facts import takes_fast_math
from pytranslate.dialects.llvm.types import PointerType, StructType
from pytranslate.dialects.llvm.unusual import is_special
from pytranslate.ir.entities import Type
from pytranslate.ir.types import IntegerType, element_of
from pytranslate.readers.llvmir.parsing.records import Call, Instruction

_CALLED_CONVENTIONS: Final = ("", "ccc", "fastcc", "coldcc", "spir_func", "x86_thiscallcc")
_CONVENTIONS: Final = (*_CALLED_CONVENTIONS, "spir_kernel", "ptx_kernel")
# Of inline assembly: the outputs, the inputs, and what is clobbered.
_CODE: Final = r"([a-zA-Z|]+|\{[\w@]+\})"
_CONSTRAINTS: Final = rf"(=\*?&?{_CODE},)*((\*?{_CODE}|\d),)*(~\{{[\w()]+\}},)*"

# The attachments whose nodes `importing.doubts` looks at.
PROMISES: Final = word_set("!align !fpmath !nonnull !prof !range")
_ACCESSES: Final = "load store call atomicrmw cmpxchg"
# The instructions that usually have each attachment that LLVM has rules for.
_PLACES: Final = {
    "!" + name: ["llvm." + op for op in ops.split()]
    for names, ops in {
        "align dereferenceable dereferenceable_or_null nonnull": "load",
        "invariant.group": "load store",
        "range": "load call invoke",
        "tbaa": _ACCESSES,
        "alias.scope noalias llvm.access.group": f"{_ACCESSES} invoke",
        "prof": "cond_br switch select call invoke",
        "annotation callsite callee_type memprof mmra noalias.addrspace captures alloc_token "
        "nofree": "",
    }.items()
    for name in names.split()
}
_OF_POINTERS: Final = ("!align", "!nonnull")


def is_usual_attachment(name: str, form: Instruction) -> bool:
    places, type = _PLACES.get(name), form.type
    if places is not None and form.name not in places:
        return False
    if name in _OF_POINTERS:
        return isinstance(type, PointerType)
    if name == "!range":
        return type is not None and isinstance(element_of(type), IntegerType)
    return name != "!fpmath" or (type is not None and takes_fast_math(type))


def is_unusual_convention(word: str) -> bool:
    return word not in _CONVENTIONS


def _is_unusual_assembly(constraints: str, result: Type) -> bool:
    if isinstance(result, StructType) and len(result.elements) < 2:
        return True
    if constraints and not re.fullmatch(_CONSTRAINTS, constraints + ","):
        return True
    codes = constraints.split(",")
    tied = [int(code) for code in codes if code.isdigit()]
    if len(set(tied)) < len(tied):
        return True
    return any(index >= len(codes) or not codes[index].startswith("=") for index in tied)


def is_unusual_call(call: Call, is_intrinsic: bool) -> bool:
    if call.convention not in _CALLED_CONVENTIONS:
        return True
    if call.assembly is not None:
        return _is_unusual_assembly(call.assembly.constraints, call.type.result)
    if not is_intrinsic and is_special(call.type.result):
        return True
    for index, argument in enumerate(call.arguments):
        if not is_intrinsic and is_special(argument.type):
            return True
        words = argument.attributes
        if not words:
            continue
        if "elementtype" in words or "immarg" in words:
            return True
        if "sret" in words and (index > 0 or not call.type.parameters):
            return True
        if "returned" in words and (index > 0 or argument.type is not call.type.result):
            return True
    return False
