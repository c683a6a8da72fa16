"""The text of types, and the identified structs that a module has to define."""

from typing import Final, final

from pytranslate.dialects.llvm.constraints import is_llvm_type
from pytranslate.dialects.llvm.types import (
    X86_AMX,
    ArrayType,
    LLVMFunctionType,
    PointerType,
    StructType,
    TargetType,
)
from pytranslate.errors import counted
from pytranslate.escapes import quoted
from pytranslate.ir.entities import Type
from pytranslate.ir.types import IntegerType, VectorType
from pytranslate.writers.llvmir.refusal import RefusalError
from pytranslate.writers.llvmir.spelling import identifier

_FLOATS: Final = {
    "f16": "half",
    "bf16": "bfloat",
    "f32": "float",
    "f64": "double",
    "f80": "x86_fp80",
    "f128": "fp128",
}
# How many types and numbers follow the name, in the target types for which LLVM fixes that.
_TARGET_PARAMETERS: Final = {
    "aarch64.svcount": (0, 0),
    "amdgcn.named.barrier": (0, 1),
    "riscv.vector.tuple": (1, 1),
}
_WIDEST_INTEGER: Final = 1 << 23
# Aliases let a short input name a type whose text is exponentially long.
_LONGEST_TEXT: Final = 1 << 24
# The text of every level is kept, which is quadratic in the depth.
_MOST_TEXT: Final = 1 << 28


def _parts(type: Type) -> tuple[Type, ...]:
    if isinstance(type, StructType):
        return type.elements
    if isinstance(type, ArrayType):
        return (type.element,)
    if isinstance(type, LLVMFunctionType):
        return (type.result, *type.parameters)
    return type.types if isinstance(type, TargetType) else ()


@final
class TypeTable:
    def __init__(self) -> None:
        self._texts: dict[Type, str] = {}
        self._open: set[Type] = set()
        self._mentioned: set[Type] = set()
        # The line of each struct that has been mentioned, by its name.
        self._structs: dict[str, str] = {}
        self._unnamed = 0
        self._length = 0

    def text(self, type: Type) -> str:
        found = self._texts.get(type)
        if found is None:
            found = self._texts[type] = self._spell(type)
            if len(found) > _LONGEST_TEXT:
                raise RefusalError(f"has a type whose text is over {_LONGEST_TEXT >> 20} MiB long")
            self._length += len(found)
            if self._length > _MOST_TEXT:
                raise RefusalError(f"brings the text of all types to over {_MOST_TEXT >> 20} MiB")
        return found

    def listed(self, types: tuple[Type, ...]) -> str:
        return ", ".join([self.text(type) for type in types])

    def _spell(self, type: Type) -> str:
        if not is_llvm_type(type):
            raise RefusalError(f"uses the type '{type}', which LLVM does not have")
        if isinstance(type, IntegerType):
            if not 0 < type.width <= _WIDEST_INTEGER:
                raise RefusalError(f"uses '{type}', but LLVM's widths are 1 to {_WIDEST_INTEGER}")
            return f"i{type.width}"
        if isinstance(type, PointerType):
            return f"ptr addrspace({type.address_space})" if type.address_space else "ptr"
        if isinstance(type, VectorType):
            if type.count >> 32:
                raise RefusalError(f"uses '{type}', but LLVM's vectors are shorter than 2^32")
            scale = "vscale x " if type.is_scalable else ""
            return f"<{scale}{type.count} x {self.text(type.element)}>"
        if isinstance(type, ArrayType):
            if type.element is X86_AMX:
                raise RefusalError(f"uses '{type}', but LLVM has no arrays of tiles")
            return f"[{type.count} x {self.text(type.element)}]"
        if isinstance(type, StructType):
            return self._struct(type)
        if isinstance(type, LLVMFunctionType):
            parameters = [self.text(parameter) for parameter in type.parameters]
            return (
                f"{self.text(type.result)} ({', '.join(parameters + ['...'] * type.is_variadic)})"
            )
        if isinstance(type, TargetType):
            counts = len(type.types), len(type.numbers)
            if (wanted := _TARGET_PARAMETERS.get(type.identifier, counts)) != counts:
                needs = f"{counted(wanted[0], 'type')} and {counted(wanted[1], 'number')}"
                raise RefusalError(f"uses '{type}', but LLVM gives that type {needs}")
            parts = [quoted(type.identifier), *map(self.text, type.types), *map(str, type.numbers)]
            return f"target({', '.join(parts)})"
        return _FLOATS.get(type.name) or type.name.removeprefix("llvm.")

    def _struct(self, struct: StructType) -> str:
        if struct in self._open:
            raise RefusalError(f'uses the struct "{struct.identifier}", which contains itself')
        self._open.add(struct)
        body = self._body(struct)
        self._open.remove(struct)
        if struct.identifier == "":
            self._unnamed += 1
            return f"%{self._unnamed - 1}"
        return body if struct.identifier is None else identifier("%", struct.identifier)

    def _body(self, struct: StructType) -> str:
        if struct.is_opaque:
            return "opaque"
        body = f"{{ {self.listed(struct.elements)} }}" if struct.elements else "{}"
        return f"<{body}>" if struct.is_packed else body

    def mention(self, type: Type) -> None:
        """Structs are defined in the order in which the printed module first mentions them."""
        if type in self._mentioned:
            return
        self._mentioned.add(type)
        waiting = [type]
        while waiting:
            current = waiting.pop()
            if isinstance(current, StructType) and current.identifier is not None:
                self.add_struct(self.text(current), self.definition(current))
            for part in reversed(_parts(current)):
                if part not in self._mentioned:
                    self._mentioned.add(part)
                    waiting.append(part)

    def definition(self, struct: StructType) -> str:
        return f"{self.text(struct)} = type {self._body(struct)}\n"

    def add_struct(self, name: str, definition: str) -> None:
        self._structs.setdefault(name, definition)

    def take_structs(self) -> list[str]:
        """The names of those that were first mentioned since the last call."""
        names, self._structs = list(self._structs), {}
        return names

    def definitions(self) -> str:
        unnamed_first = sorted(self._structs, key=lambda name: not name[1].isdigit())
        return "".join([self._structs[name] for name in unnamed_first])
