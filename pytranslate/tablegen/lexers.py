"""Builds one finite automaton that recognises all the tokens of a language."""

from typing import Any

import interegular
from lark import Lark

from pytranslate.syntax.automata import FIRST_TOKEN, IGNORED, INVALID

_MOST_STATES = 256
# Sets of token kinds are held as the bits of a native integer.
_MOST_KINDS = 63


class LexerTable:
    """From a grammar whose rule `any_token` lists the tokens. Ties go to the higher priority."""

    def __init__(self, tokens_grammar: str) -> None:
        lark = Lark(tokens_grammar, parser="lalr", lexer="basic", start="any_token")
        terminals = sorted(lark.terminals, key=lambda terminal: (-terminal.priority, terminal.name))
        kept = [terminal for terminal in terminals if terminal.name not in lark.ignore_tokens]
        self.names = [""] * FIRST_TOKEN + [terminal.name for terminal in kept]
        if len(self.names) > _MOST_KINDS:
            raise ValueError("the language has too many kinds of token")
        self.literals = {t.pattern.value for t in kept if t.pattern.type == "str"}
        kinds = [self.names.index(t.name) if t in kept else IGNORED for t in terminals]
        machines = [interegular.parse_pattern(t.pattern.to_regexp()).to_fsm() for t in terminals]
        self.transitions = bytearray()
        self.accepts = bytearray()
        # A state of ours is the set of machines that still match, each with its own state.
        states = [(), tuple((index, machine.initial) for index, machine in enumerate(machines))]
        for state in states:
            matching = [kinds[index] for index, at in state if at in machines[index].finals]
            self.accepts.append(matching[0] if matching else INVALID)
            for byte in range(256):
                following = tuple(_advance(machines, state, chr(byte)))
                if following not in states:
                    states.append(following)
                if len(states) > _MOST_STATES:
                    raise ValueError("the lexer's states no longer fit in a byte")
                self.transitions.append(states.index(following))

    def kind_of(self, literal: str) -> int:
        state = 1
        for character in literal:
            state = self.transitions[state * 256 + ord(character)]
        if self.accepts[state] < FIRST_TOKEN:
            raise ValueError(f"the literal {literal!r} is not one token")
        return self.accepts[state]

    def _settled(self) -> bytes:
        """For each state, the kind that it accepts if no longer token can be of another; else 0."""
        settled = bytearray(self.accepts)
        rows = [set(self.transitions[at : at + 256]) for at in range(0, len(self.transitions), 256)]
        for state, kind in enumerate(self.accepts):
            reached = {state}
            while more := {following for at in reached for following in rows[at]} - reached:
                reached |= more
            if not {self.accepts[at] for at in reached} <= {kind, INVALID} or kind == IGNORED:
                settled[state] = INVALID
        return bytes(settled)

    def packed(self) -> dict[str, Any]:
        return {
            "transitions": bytes(self.transitions),
            "accepts": bytes(self.accepts),
            "settled": self._settled(),
            "names": self.names,
        }


def _advance(machines: list[Any], state: tuple[Any, ...], character: str) -> list[tuple[int, Any]]:
    moved = []
    for index, at in state:
        machine = machines[index]
        following = machine.map.get(at, {}).get(machine.alphabet[character])
        if following is not None:
            moved.append((index, following))
    return moved
