"""The state of reading one MLIR file, which every action receives."""

from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.errors import InputError
from pytranslate.ir.attributes import DistinctAttr
from pytranslate.ir.definitions import Definition, OpDefinition
from pytranslate.ir.elements import Blob, ExternalResources
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Block
from pytranslate.readers.mlir.drafts import Draft
from pytranslate.readers.mlir.faults import Faults
from pytranslate.readers.mlir.names import Name, Names
from pytranslate.readers.mlir.pending import WaitingOps
from pytranslate.readers.mlir.scopes import Scope
from pytranslate.readers.mlir.shapes import ShapeCache
from pytranslate.source import Source
from pytranslate.syntax.automata import Automaton, Start
from pytranslate.syntax.parser import Parser
from pytranslate.syntax.phrases import Phrases
from pytranslate.syntax.shape_tree import Edge

_QUOTE: Final = 34
_MINUS: Final = 45
_LESS: Final = 60
_EQUALS: Final = 61
_GREATER: Final = 62
_LONGEST_PHRASE: Final = 1 << 17
# What each character adds to the depth of brackets, plus one.
_DEPTH_CHANGES: Final = bytes([1 + (chr(c) in "<([{") - (chr(c) in ">)]}") for c in range(256)])


@final
class Reader(Parser):
    def __init__(
        self,
        source: Source,
        automaton: Callable[[str], Automaton],
        allow_unregistered: bool,
        use_cache: bool,
    ) -> None:
        core = automaton("")
        super().__init__(core.lexer, source)
        self.core = core
        self.statement = core.start("statement")
        self.region = core.start("region")
        self.location = core.start("location")
        self.types = Phrases(core.start("type"), _LONGEST_PHRASE)
        self.dictionaries = Phrases(core.start("dictionary"), _LONGEST_PHRASE)
        self.entries = Phrases(core.start("entry"), _LONGEST_PHRASE)
        self.allow_unregistered = allow_unregistered
        self.share = source.share
        self.faults = Faults()
        self.needs_upgrade = False
        self.names = Names(core.lexer, len(source.data))
        self.scope = Scope(self.names, None, "builtin")
        self.top_scope = self.scope
        # The op being parsed, and the ops that it is nested in.
        self.draft = Draft(None, 0)
        self.outer_drafts: list[Draft] = []
        self.distinct: dict[int, DistinctAttr] = {}
        # What waits for a location alias to be defined.
        self.waiting_ops = WaitingOps()
        self.waiting_arguments: list[tuple[Block, int, Name]] = []
        # For recording shapes: the last location alias, and the last attribute of a dialect with
        # the children of its rule.
        self.last_alias: Name | None = None
        self.last_made: Attribute | None = None
        self.last_tagged: tuple[Any, ...] = ()
        self.resources: dict[str, Blob] = {}
        self.external_resources: ExternalResources = {}
        # The bytes that very wide numbers take beyond their digits.
        self.padding = 0
        # The value of each string token that has been the file of a location.
        self.file_names = Edge(0, b"")
        # What dialects know by name within one file, such as identified structs.
        self.identified: dict[tuple[str, str], Any] = {}
        # The sigil and dialect of the `#dialect<...>` being parsed.
        self.dialect_prefix = ""
        self.shapes = ShapeCache(core.lexer, self.names) if use_cache else None
        # Whether `parse_once` is in force, and whether the text repeats what would have an alias.
        self.remembers = use_cache
        self.lacks_aliases = False
        self._automaton = automaton
        self._forms: dict[Definition, Start] = {}
        self._phrases: dict[Definition, Phrases] = {}

    def form_of(self, definition: Definition) -> Start:
        form = self._forms.get(definition)
        if form is None:
            form = self._forms[definition] = self._automaton(definition.dialect).start(
                definition.form
            )
        return form

    def open_draft(self, definition: OpDefinition, offset: i64) -> None:
        self.outer_drafts.append(self.draft)
        self.draft = Draft(definition, offset)

    def close_draft(self) -> Draft:
        draft = self.draft
        self.draft = self.outer_drafts.pop()
        return draft

    def last_name(self, token: str) -> Name:
        """For the token that has just been consumed."""
        return self.names.between(self.data, self.position - len(token), self.position)

    def character_at(self, offset: i64) -> i64:
        return self.data[offset] if offset < len(self.data) else 0

    def second_token(self) -> i64:
        """Where the token after the next one starts."""
        position = self.position
        self.peek()
        self.jump(self.end)
        self.peek()
        start = self.start
        self.jump(position)
        self.peek()
        return start

    def parse_once(self, phrases: Phrases) -> object:
        return phrases.parse(self) if self.remembers else self.parse(phrases.start)

    def phrases_of(self, definition: Definition) -> Phrases:
        found = self._phrases.get(definition)
        if found is None:
            found = self._phrases[definition] = Phrases(self.form_of(definition), _LONGEST_PHRASE)
        return found

    def _closing_of(self, opening: i64) -> i64:
        """The offset after the bracket that closes the one at `opening`, or else `opening`."""
        data, changes = self.data, _DEPTH_CHANGES
        size: i64 = len(data)
        depth: i64 = 0
        at = opening
        while at < size:
            character: i64 = data[at]
            at += 1
            change: i64 = changes[character]
            if character == _QUOTE:
                at = self._after_string(at - 1)
            elif change != 1 and not self._is_operator(at - 1):
                depth += change - 1
                if depth <= 0:
                    return at
        return opening

    def _is_operator(self, at: i64) -> bool:
        """Whether an angle bracket is part of `->`, or of a comparison in an affine set."""
        character = self.character_at(at)
        if character == _GREATER and self.character_at(at - 1) == _MINUS:
            return True
        is_angle = character in (_LESS, _GREATER)
        return is_angle and self.character_at(at + 1) == _EQUALS

    def _after_string(self, quote: i64) -> i64:
        kept = self.end
        self.match(quote)
        after = self.end
        self.end = kept
        return after

    def skip_brackets(self) -> str:
        """Consumes the next token, an opening bracket, and all up to its partner."""
        self.peek()
        opening = self.start
        end = self._closing_of(opening)
        if end == opening:
            raise InputError(opening, f"this '{self.text[opening]}' is never closed")
        self.jump(end)
        return self.between(opening, end)
