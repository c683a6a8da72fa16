"""Built tables in the shape that the parser runs. A state is unpacked on its first visit."""

import marshal
import re
from collections.abc import Callable
from sys import intern
from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.byte_classes import ByteClass
from pytranslate.loading import load_table

# Token kinds that no grammar defines.
UNREAD: Final = -1
INVALID: Final = 0
END: Final = 1
IGNORED: Final = 2
FIRST_TOKEN: Final = 3

# What a reduction does with its children, when the rule has no action.
COLLECT: Final = 0  # `rule`: makes a list
INLINE: Final = 1  # `_rule`: leaves them to the parent
PASS_ONE: Final = 2  # `?rule`: passes a single child on
TAG: Final = 3  # `tag__x`: leaves them, and adds "x"

_NOTHING: Final[dict[Any, int]] = {}

Action = Callable[..., object]
FindAction = Callable[[str], Action | None]


@final
class Lexer:
    """A finite automaton over bytes. State 0 is stuck, and state 1 starts a token."""

    def __init__(self, language: str) -> None:
        table = load_table(f"{language}.lexer")
        self.transitions: bytes = table["transitions"]
        self.accepts: bytes = table["accepts"]
        self.settled: bytes = table["settled"]
        self.names: list[str] = table["names"]
        self._runs: list[ByteClass | None] = [None] * len(self.accepts)

    def run_of(self, state: i64) -> ByteClass:
        """The bytes that leave the lexer in its state, as most of a long token's do."""
        run = self._runs[state]
        if run is None:
            is_same = bytes(state) + b"\1" + bytes(255 - state)
            row = self.transitions[state * 256 : state * 256 + 256]
            run = self._runs[state] = ByteClass(row.translate(is_same))
        return run

    def bits(self, *kinds: str) -> i64:
        """A bit for each of these kinds of token."""
        return sum([1 << self.names.index(kind) for kind in kinds])

    def steps_after(self, start: bytes) -> bytes:
        """For each byte, the state that it leads to from the start of a token; 0 if it ends it."""
        state = 1
        for byte in start:
            state = self.transitions[state * 256 + byte]
        return self.transitions[state * 256 : state * 256 + 256]


@final
class Rule:
    def __init__(self, packed: Any, find_action: FindAction) -> None:
        self.origin: str = intern(packed[0])
        self.length: i64 = packed[1]
        self.mode: i64 = packed[2]
        self.action = find_action(f"on_{packed[3]}") if self.mode in (COLLECT, PASS_ONE) else None
        # What follows "__" in the rule's name. The action gets it before the children.
        self.argument: str | None = packed[4] and intern(packed[4])
        # Children that the text does not supply, last first: None for an absent [item], and each
        # kept literal. Each comes with the index of the symbol that it stands before.
        self.constants: list[tuple[int, str | None]] = packed[5]
        self._last_source: State | None = None
        self._last_goto: State | None = None

    def goto_from(self, source: "State") -> "State":
        found = self._last_goto
        if found is None or source is not self._last_source:
            found = self._last_goto = source.automaton.state(source.gotos[self.origin])
            self._last_source = source
        return found


@final
class Step:
    """Reduces by `rule`, or else moves to `target` over a token or an island."""

    def __init__(self) -> None:
        self.rule: Rule | None = None
        self.target: State | None = None
        self.keeps = False
        self.island: Start | None = None


@final
class State:
    def __init__(self, automaton: "Automaton", packed: bytes) -> None:
        self.automaton = automaton
        self.packed = packed
        self.is_loaded = False
        # The step to take without looking at the next token, if there is only one.
        self.only: Step | None = None
        # The step for a token that cannot continue the start rule, which therefore ends here.
        self.fallback: Step | None = None
        # The numbers of steps by token kind and by keyword, and of states by rule.
        self._tokens: dict[int, int] = _NOTHING
        self.keywords: dict[str, int] = _NOTHING
        self.gotos: dict[str, int] = _NOTHING
        # By token kind, the steps that have been taken.
        self.steps: list[Step | None] = []
        # One bit for each kind of token that has a step here, and for each that a keyword here is.
        self.kinds: i64 = 0
        self.keyword_kinds: i64 = 0
        self._token_kinds: i64 = 0
        self.contextual: list[tuple[re.Pattern[bytes], Step]] | None = None
        # What may come next, in words: one choice a line.
        self.expected = ""

    def load(self) -> None:
        automaton, parts = self.automaton, marshal.loads(self.packed)
        only, fallback, self._tokens, self.keywords, contextual, self.gotos = parts[:6]
        self.expected, self._token_kinds, self.keyword_kinds = parts[6:]
        self.kinds = -1 if contextual else self._token_kinds | self.keyword_kinds
        self.only = None if only is None else automaton.step(only)
        self.fallback = None if fallback is None else automaton.step(fallback)
        if only is None:
            self.steps = [None] * len(automaton.lexer.names)
        if contextual:
            self.contextual = [
                (re.compile(r.encode()), automaton.step(s)) for r, s in contextual.items()
            ]
        self.is_loaded = True

    def first_step(self, kind: i64) -> Step | None:
        """For a kind that `steps` does not have yet."""
        if not self._token_kinds >> kind & 1:
            return None
        step = self.steps[kind] = self.automaton.step(self._tokens[kind])
        return step


@final
class Start:
    """A rule that a parse can begin with. As an island, it is entered through `enter` if given."""

    def __init__(self, name: str, state: State, enter: Action | None) -> None:
        self.name = name
        self.state = state
        self.enter = enter


@final
class Automaton:
    """One grammar's tables. Its islands are start rules of `host`, or its own without one."""

    def __init__(
        self, name: str, lexer: Lexer, find_action: FindAction, host: "Automaton | None" = None
    ) -> None:
        table = load_table(f"{name}.lalr")
        self.lexer = lexer
        self._find_action = find_action
        self._host = host
        self._packed_starts: dict[str, int] = table["starts"]
        self._packed_states: list[bytes] = table["states"]
        self._packed_steps: list[bytes] = table["steps"]
        self._starts: dict[str, Start] = {}
        self._states: list[State | None] = [None] * len(self._packed_states)
        self._steps: list[Step | None] = [None] * len(self._packed_steps)

    def start(self, name: str) -> Start:
        found = self._starts.get(name)
        if found is None:
            state = self.state(self._packed_starts[name])
            found = self._starts[name] = Start(name, state, self._find_action(f"enter_{name}"))
        return found

    def state(self, index: int) -> State:
        found = self._states[index]
        if found is None:
            found = self._states[index] = State(self, self._packed_states[index])
        return found

    def step(self, index: int) -> Step:
        found = self._steps[index]
        if found is None:
            rule, target, keeps, island = marshal.loads(self._packed_steps[index])
            found = self._steps[index] = Step()
            found.rule = None if rule is None else Rule(rule, self._find_action)
            found.target = None if target is None else self.state(target)
            found.keeps = keeps
            found.island = None if island is None else (self._host or self).start(island)
        return found


def actions_in(*modules: object) -> FindAction:
    """Finds each action as the function of that name in the first module that has one."""
    actions: dict[str, Action] = {}
    for module in reversed(modules):
        actions.update(getattr(module, "__dict__", ()))
    return actions.get
