"""Has Lark build a grammar's LALR tables, and packs them for `syntax.automata`."""

import marshal
from collections.abc import Iterable
from sys import intern
from typing import Any

from lark import Lark
from lark.grammar import Rule
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

from pytranslate.syntax.automata import COLLECT, INLINE, PASS_ONE, TAG
from pytranslate.tablegen.lexers import LexerTable

_CONTEXTUAL_PRIORITY = 9
_END = "$END"
_WORDING = {
    "BARE_ID": "a keyword",
    "DOTTED_ID": "a keyword",
    "INTEGER_TYPE": "a keyword",
    "HASH_ID": "an attribute alias",
    "HASH_ATTRIBUTE": "an attribute",
    "BANG_ID": "a type alias",
    "BRACKETED": "'<'",
    "_TIMES": "'x'",
    "_STATEMENT": "an op",
}


class _NoLexer(Lexer):
    """Keeps Lark from compiling a lexer of its own."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, lexer_state: Any, parser_state: Any) -> Any:
        raise NotImplementedError


def island_rule(terminal: str) -> str:
    return terminal.lstrip("_").lower()


class Tables:
    """A `%declare`d terminal is an island: the start rule of that name in `host`, or here."""

    def __init__(
        self,
        grammar: str,
        starts: Iterable[str],
        lexer: LexerTable,
        arguments: dict[str, str],
        host: "Tables | None",
    ) -> None:
        lark = Lark(grammar, parser="lalr", lexer=_NoLexer, start=sorted(starts))
        self._table: Any = lark.parser.parser._parse_table
        self._terminals = {terminal.name: terminal for terminal in lark.terminals}
        self._lexer = lexer
        self._arguments = arguments
        self._host = host or self
        self._steps: dict[bytes, int] = {}

    def first(self, start: str) -> list[str]:
        """The tokens that a start rule can begin with."""
        row = self._table.states[self._table.start_states[start]]
        found = [symbol for symbol in row if symbol in self._terminals]
        for island in filter(self._is_island, row):
            found += self.first(island_rule(island))
        return found

    def _is_island(self, symbol: str) -> bool:
        return symbol.isupper() and symbol not in self._terminals and symbol != _END

    def packed(self) -> dict[str, Any]:
        states = self._table.states
        packed = [marshal.dumps(self._state(states[index])) for index in range(len(states))]
        starts = {str(name): index for name, index in self._table.start_states.items()}
        return {"starts": starts, "states": packed, "steps": list(self._steps)}

    def _state(self, row: dict[str, Any]) -> tuple[Any, ...]:
        steps = {s: self._step(s, *row[s]) for s in sorted(row) if s.isupper()}
        gotos = {
            intern(str(symbol)): row[symbol][1] for symbol in sorted(row) if symbol not in steps
        }
        if len(set(steps.values())) == 1 and all(row[s][0] is not Shift for s in steps):
            return next(iter(steps.values())), None, {}, {}, {}, gotos, "", 0, 0
        fallback = steps.pop(_END, None)
        # Later entries win: a token that is spelt out over one that starts an island, and a
        # shift over a reduction.
        order = sorted(steps, key=lambda s: (row[s][0] is Shift, not self._is_island(s), s))
        tokens: dict[int, int] = {}
        keywords: dict[str, int] = {}
        contextual: dict[str, int] = {}
        for symbol in order:
            owner = self._host if self._is_island(symbol) else self
            for name in owner.first(island_rule(symbol)) if self._is_island(symbol) else [symbol]:
                terminal = owner._terminals[name]
                text = terminal.pattern.value
                if terminal.priority == _CONTEXTUAL_PRIORITY:
                    contextual[text] = steps[symbol]
                elif terminal.pattern.type == "re":
                    tokens[self._lexer.names.index(name)] = steps[symbol]
                elif (kind := self._lexer.kind_of(text)) and text in self._lexer.literals:
                    tokens[kind] = steps[symbol]
                else:
                    keywords[text] = steps[symbol]
        # Keywords come last, since a message cuts a long list short.
        wordings = {self._wording(symbol) for symbol in order}
        expected = "\n".join(sorted(wordings, key=lambda text: (text.strip("'") in keywords, text)))
        of_keywords = sum({1 << self._lexer.kind_of(keyword) for keyword in keywords})
        of_tokens = sum(1 << kind for kind in tokens)
        return None, fallback, tokens, keywords, contextual, gotos, expected, of_tokens, of_keywords

    def _wording(self, symbol: str) -> str:
        terminal = self._terminals.get(symbol)
        if terminal is not None and terminal.pattern.type == "str":
            return f"'{terminal.pattern.value}'"
        noun = island_rule(symbol).removesuffix("_id").replace("_", " ")
        return _WORDING.get(symbol, f"an {noun}" if noun[0] in "aeiou" else f"a {noun}")

    def _step(self, symbol: str, action: object, argument: Any) -> int:
        step: tuple[Any, ...]
        if action is not Shift:
            step = (self._rule(argument), None, False, None)
        elif self._is_island(symbol):
            step = (None, argument, not symbol.startswith("_"), island_rule(symbol))
        else:
            is_pattern = self._terminals[symbol].pattern.type == "re"
            step = (None, argument, is_pattern and not symbol.startswith("_"), None)
        return self._steps.setdefault(marshal.dumps(step, 2), len(self._steps))

    def _rule(self, rule: Rule) -> tuple[Any, ...]:
        origin = str(rule.origin.name)
        name = str(rule.alias or origin)
        action, _, what = name.partition("__")
        mode = PASS_ONE if rule.options.expand1 and not rule.alias else COLLECT
        mode = INLINE if name.startswith("_") else TAG if action == "tag" else mode
        argument = self._arguments.get(name, what or None)
        return origin, len(rule.expansion), mode, action, argument, self._constants(rule)[::-1]

    def _constants(self, rule: Rule) -> list[tuple[int, str | None]]:
        constants: list[tuple[int, str | None]] = []
        index = 0
        for is_absent in rule.options.empty_indices or [False] * len(rule.expansion):
            if is_absent:
                constants.append((index, None))
                continue
            symbol: Any = rule.expansion[index]
            terminal = self._terminals.get(symbol.name)
            is_literal = terminal is not None and terminal.pattern.type == "str"
            if terminal and is_literal and (rule.options.keep_all_tokens or not symbol.filter_out):
                constants.append((index, terminal.pattern.value))
            index += 1
        return constants
