"""The debug instruction of each scope and variable. `types.py` adds the types."""

from collections.abc import Callable

from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.lowerings.kernel.facts import has_body
from pytranslate.spirv.grammar import enumerant
from pytranslate.writers.kernel.debug.lines import node_of, number_of
from pytranslate.writers.kernel.debug.observer import compile_units
from pytranslate.writers.kernel.debug.sets import DebugSet, flags_of
from pytranslate.writers.kernel.metadata import items, nodes, numbers, text_at
from pytranslate.writers.kernel.unit import Unit

_OPERATIONS = {
    "deref": ("Deref", 0),
    "plus": ("Plus", 0),
    "minus": ("Minus", 0),
    "swap": ("Swap", 0),
    "xderef": ("Xderef", 0),
    "stack_value": ("StackValue", 0),
    "constu": ("Constu", 1),
    "plus_uconst": ("PlusUconst", 1),
    "bit_piece": ("BitPiece", 2),
    "LLVM_fragment": ("Fragment", 2),
}
_FORMAT_VERSION = 0x10000
_LOCAL_SCOPES = ("DISubprogram", "DILexicalBlock", "DILexicalBlockFile")


def listed(node: Node, field: str) -> list[Node]:
    return [item for item in items(node.get(field)) if isinstance(item, Node)]


class Entities(DebugSet):
    """`ids` holds 0 for a node that is being written, which nothing may refer to yet."""

    def __init__(self, unit: Unit) -> None:
        super().__init__(unit)
        self.ids: dict[Node, int] = {}
        self._expressions: dict[tuple[object, ...], int] = {}
        self.units = compile_units(unit)
        self.writers: dict[str, Callable[[Node], int]] = {
            "DICompileUnit": self._compile_unit,
            "DISubprogram": self._subprogram,
            "DILexicalBlock": self._block,
            "DILexicalBlockFile": self._block,
            "DINamespace": self._namespace,
            "DIModule": self._namespace,
            "DILocalVariable": self._local_variable,
            "DILocation": self._inlined_at,
        }
        self._functions = {
            node: name
            for name, op in unit.ops.items()
            if op.name == "llvm.func" and has_body(op)
            for node in nodes(op.signature, "dbg")
        }

    def id(self, node: Node | None) -> int:
        """0 if the node has no instruction."""
        if node is None or node.kind not in self.writers:
            return 0
        if node not in self.ids:
            self.ids[node] = 0
            self.ids[node] = self.writers[node.kind](node)
        return self.ids[node]

    def type(self, node: Node | None) -> int:
        raise NotImplementedError

    def parent(self, node: Node) -> int:
        """The nearest scope that can be named here."""
        scope, seen = node_of(node, "scope"), {node}
        while scope is not None and scope not in seen:
            if self.is_scope(scope) and (id := self.id(scope)):
                return id
            seen.add(scope)
            scope = node_of(scope, "scope")
        return self.id(node_of(node, "unit", "DICompileUnit")) or self.id(self.units[0])

    def is_scope(self, node: Node) -> bool:
        if node.kind == "DISubprogram":
            return node.get("isDefinition") is True or "DISPFlagDefinition" in flags_of(node)
        return node.kind in (*_LOCAL_SCOPES, "DINamespace", "DIModule", "DICompileUnit")

    def _compile_unit(self, node: Node) -> int:
        flags = map(items, nodes(self.unit.module.op.signature, "llvm.module.flags"))
        versions = [numbers(flag)[-1] for flag in flags if text_at(flag, 1) == "Dwarf Version"]
        is_cpp = "plus_plus" in str(node.get("language")) or "CPP" in str(node.get("language"))
        language = enumerant("SourceLanguage", "CPP_for_OpenCL" if is_cpp else "OpenCL_C")
        words = [self.literal(_FORMAT_VERSION), self.literal((versions or [0])[0])]
        words += [self.source(node), self.literal(language)]
        return self.emit(self.builder.globals, 0, "CompilationUnit", *words)

    def _subprogram(self, node: Node) -> int:
        type = self.id(node_of(node, "type", "DISubroutineType"))
        type = type or self.add("TypeFunction", self.literal(0), self.void())
        words = [self.text(node), type, *self.place(node), self.parent(node)]
        words += [self.text(node, "linkageName"), self.flags(node)]
        if not self.is_scope(node):
            return self.add("FunctionDeclaration", *words)
        words.append(self.number(node, "scopeLine"))
        if not self.is_non_semantic:
            name = self._functions.get(node)
            words.append(self.none() if name is None else self.unit.function(name).id)
        declaration = node_of(node, "declaration", "DISubprogram")
        if declaration is not None and not self.is_scope(declaration) and self.id(declaration):
            words.append(self.id(declaration))
        return self.emit(self.builder.globals, 0, "Function", *words)

    def _block(self, node: Node) -> int:
        return self.emit(
            self.builder.globals, 0, "LexicalBlock", *self.place(node), self.parent(node)
        )

    def _namespace(self, node: Node) -> int:
        return self.add("LexicalBlock", *self.place(node), self.parent(node), self.text(node))

    def _local_variable(self, node: Node) -> int:
        words = [self.text(node), self.type(node_of(node, "type")), *self.place(node)]
        words += [self.parent(node), self.flags(node)]
        words += [self.number(node, "arg")] if number_of(node, "arg") else []
        return self.emit(self.builder.globals, 0, "LocalVariable", *words)

    def _inlined_at(self, node: Node) -> int:
        outer = filter(None, [self.id(node_of(node, "inlinedAt", "DILocation"))])
        words = [self.number(node, "line"), self.parent(node), *outer]
        return self.emit(self.builder.globals, 0, "InlinedAt", *words)

    def global_variable(self, node: Node, variable: int) -> None:
        words = [self.text(node), self.type(node_of(node, "type")), *self.place(node)]
        words += [self.parent(node), self.text(node, "linkageName"), variable or self.none()]
        self.ids[node] = self.add("GlobalVariable", *words, self.flags(node))

    def imported_entity(self, node: Node) -> None:
        target = node_of(node, "entity")
        entity = self.id(target) or (self.ids.get(target, 0) if target is not None else 0)
        is_module = node.get("tag") == "DW_TAG_imported_module"
        tag = self.case("ImportedEntity", "ImportedModule" if is_module else "ImportedDeclaration")
        source, *position = self.place(node)
        if entity:
            self.add(
                "ImportedEntity", self.text(node), tag, source, entity, *position, self.parent(node)
            )

    def expression(self, node: object, *first: str) -> int:
        """0 if the set lacks one of its operations."""
        key = (*first, *items(node))
        if key not in self._expressions:
            self._expressions[key] = self._expression(list(key))
        return self._expressions[key]

    def _expression(self, remaining: list[object]) -> int:
        operations = []
        while remaining:
            name, count = _OPERATIONS.get(str(remaining[0]).removeprefix("DW_OP_"), ("", 0))
            arguments = [item for item in remaining[1 : count + 1] if isinstance(item, int)]
            if not name or len(arguments) != count or any(number >> 32 for number in arguments):
                return 0
            words = map(self.literal, arguments)
            operations.append(self.add("Operation", self.case("Operation", name), *words))
            remaining = remaining[count + 1 :]
        return self.add("Expression", *operations)
