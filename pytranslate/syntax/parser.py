"""The LALR loop.

It differs from Lark's own in two ways. A parse takes the longest text that its start rule allows
and leaves the rest, so actions and islands can nest parses of other grammars. And it reads a token
only when it needs one, so that a nested parse or a cache can take over at any reduction.
"""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.byte_classes import find_byte
from pytranslate.errors import InputError, one_of, suggestion
from pytranslate.source import LINE_FEED, Source, as_text
from pytranslate.syntax.automata import (
    END,
    IGNORED,
    INLINE,
    INVALID,
    PASS_ONE,
    TAG,
    UNREAD,
    Action,
    Lexer,
    Rule,
    Start,
    State,
    Step,
)

# Grammar symbols that may be open at once. One level of brackets or regions takes about five.
MAX_OPEN_SYMBOLS: Final = 5000
_MOST_CHOICES_SHOWN: Final = 6
_LONGEST_TOKEN_SHOWN: Final = 40
_SPACE: Final = 32
_BALLAST: Final = 64
# From this length on, a token is worth scanning by words.
_LONG_TOKEN: Final = 8


@final
class _Frame:
    """One symbol on the stack. `mark` is where its values start; frames are reused."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.mark: i64 = 0
        self.offset: i64 = 0


class Parser:
    """A reader subclasses this, and is the first argument of each of its actions."""

    def __init__(self, lexer: Lexer, source: Source) -> None:
        self.source = source
        self.data = source.data
        self.lexer = lexer
        self.transitions = lexer.transitions
        self.accepts = lexer.accepts
        # The end of the last token that was consumed.
        self.position: i64 = 0
        # The next token, once `peek` has read it.
        self.kind: i64 = UNREAD
        self._glanced: i64 = UNREAD
        self.start: i64 = 0
        self.end: i64 = 0
        # One bit for each kind of token that could have gone on from `position`.
        self.continuations: i64 = 0
        # Where the rule starts whose action is running. A nested parse changes it.
        self.rule_start: i64 = 0
        self._frames: list[_Frame] = []
        self._depth: i64 = 0
        # A list that shrinks to half its room is moved. What lies at the bottom prevents that.
        self._values: list[object] = [None] * _BALLAST

    @property
    def text(self) -> str:
        """For errors only, since it is a second copy of the input."""
        return self.source.text

    def between(self, start: i64, end: i64) -> str:
        return as_text(self.data[start:end])

    def has_line_break(self, start: i64, end: i64) -> bool:
        return find_byte(self.data, LINE_FEED, start, end) < end

    def jump(self, position: i64) -> None:
        self.position = position
        self.kind = self._glanced = UNREAD
        self.continuations = 0

    def match(self, start: i64) -> i64:
        """The kind of the longest token at `start`. Sets `end`."""
        data = self.data
        transitions = self.transitions
        size: i64 = len(data)
        at = start
        state: i64 = 1
        while at < size and (following := i64(transitions[state * 256 + i64(data[at])])):
            at += 1
            if following == state and at - start >= _LONG_TOKEN:
                at = self.lexer.run_of(state).end_of_run(data, at)
            state = following
        self.end = at
        kind: i64 = self.accepts[state]
        return kind if kind != INVALID else self._match_shorter(start, at)

    def _match_shorter(self, start: i64, stuck: i64) -> i64:
        kind: i64 = END if start == len(self.data) else INVALID
        state: i64 = 1
        for at in range(start, stuck):
            state = self.transitions[state * 256 + self.data[at]]
            if self.accepts[state] != INVALID:
                kind = self.accepts[state]
                self.end = at + 1
        return kind

    def peek(self) -> i64:
        """The kind of the next token. Sets `start` and `end`."""
        if self.kind == UNREAD:
            start = self._after_blanks()
            kind = self.match(start)
            while kind == IGNORED:
                start = self.end
                kind = self.match(start)
            self.start = start
            self.kind = kind
        return self.kind

    def glance(self) -> i64:
        """Like `peek`, but it stops once the kind is certain, and so may not set `end`."""
        if self.kind != UNREAD:
            return self.kind
        if self._glanced != UNREAD:
            return self._glanced
        data, lexer = self.data, self.lexer
        at = self.start = self._after_blanks()
        state: i64 = 1
        while at < len(data) and (state := lexer.transitions[state * 256 + i64(data[at])]):
            if kind := i64(lexer.settled[state]):
                self._glanced = kind
                return kind
            if at == self.start + _LONG_TOKEN:
                break
            at += 1
        return self.peek()

    def _after_blanks(self) -> i64:
        """Every grammar ignores these, and skipping them here halves the calls of the lexer."""
        data, size, at = self.data, i64(len(self.data)), self.position
        while at < size and i64(data[at]) in (_SPACE, LINE_FEED):
            at += 1
        return at

    def token(self) -> str:
        """The text of the token that `peek` has read."""
        return self.between(self.start, self.end)

    def next_is(self, token: str) -> bool:
        self.peek()
        return self.end - self.start == len(token) and self.token() == token

    def error(self, message: str) -> InputError:
        """An error at the start of the rule whose action is running."""
        return InputError(self.rule_start, message)

    def _step(self, state: State) -> Step | None:
        kind = self.peek()
        if state.contextual is not None:
            for pattern, step in state.contextual:
                if found := pattern.match(self.data, self.start):
                    if step.rule is None:
                        self.end = found.end()
                    return step
        if state.keyword_kinds >> kind & 1:
            keyword = state.keywords.get(self.token())
            if keyword is not None:
                return state.automaton.step(keyword)
        return state.steps[kind] or state.first_step(kind)

    def can_start(self, start: Start) -> bool:
        if not start.state.is_loaded:
            start.state.load()
        state, kind = start.state, self.peek()
        if state.contextual is None and not state.keyword_kinds >> kind & 1:
            return state.kinds >> kind & 1 != 0
        return self._step(state) is not None

    def _push(self, state: State) -> _Frame:
        depth = self._depth
        if depth == len(self._frames):
            if depth == MAX_OPEN_SYMBOLS:
                raise InputError(self.start, "the input is nested too deeply")
            self._frames.append(_Frame(state))
        frame = self._frames[depth]
        frame.state = state
        frame.mark = len(self._values)
        frame.offset = self.start if self.kind != UNREAD else self.position
        self._depth = depth + 1
        return frame

    def parse(self, start: Start) -> object:
        """The value of the longest text at `position` that the start rule matches."""
        base = self._depth
        mark = self._push(start.state).mark
        try:
            return self._run(start, base + 1)
        except InputError:
            # A caller may go on to look for further errors.
            del self._values[mark:]
            raise
        finally:
            self._depth = base

    def _run(self, start: Start, bottom: i64) -> object:
        frames = self._frames
        values = self._values
        state = start.state
        while True:
            if not state.is_loaded:
                state.load()
            step = state.only
            if step is None:
                self.continuations |= state.kinds
                step = self._step(state)
                if step is None:
                    step = state.fallback
                    if step is None:
                        raise self.unexpected(state)
            rule = step.rule
            if rule is None:
                target = step.target
                assert target is not None
                state = target
                self._push(state)
                island = step.island
                if island is None:
                    if step.keeps:
                        values.append(self.token())
                    self.jump(self.end)
                else:
                    enter = island.enter
                    value = self.parse(island) if enter is None else enter(self)
                    if step.keeps:
                        values.append(value)
                continue
            if rule.length == 0:
                first = self._depth
                frame = self._push(state)
            else:
                first = self._depth - rule.length
                frame = frames[first]
            if rule.constants:
                self._insert_constants(rule, first)
            self._depth = first + 1
            if rule.mode != INLINE:
                self._reduce(rule, frame)
            if first == bottom and rule.origin == start.name:
                return values.pop()
            state = rule.goto_from(frames[first - 1].state)
            frame.state = state

    def _insert_constants(self, rule: Rule, first: i64) -> None:
        values = self._values
        end = len(values)
        for index, constant in rule.constants:
            at = end if index == rule.length else self._frames[first + index].mark
            values.insert(at, constant)

    def _reduce(self, rule: Rule, frame: _Frame) -> None:
        values = self._values
        mark = frame.mark
        action = rule.action
        if action is not None:
            self.rule_start = frame.offset
            if rule.argument is not None:
                values.insert(mark, rule.argument)
            values.append(self._call(action, mark))
        elif rule.mode == TAG:
            values.append(rule.argument)
        elif rule.mode != PASS_ONE or len(values) != mark + 1:
            values.append(self._take(mark))

    def _take(self, mark: i64) -> list[object]:
        taken = self._values[mark:]
        while len(self._values) > mark:
            self._values.pop()
        return taken

    def _call(self, action: Action, mark: i64) -> object:
        """Calls with the children as arguments; the usual few without building a tuple."""
        values = self._values
        count = len(values) - mark
        if count == 0:
            return action(self)
        if count == 1:
            return action(self, values.pop())
        if count == 2:
            second = values.pop()
            return action(self, values.pop(), second)
        if count == 3:
            third, second = values.pop(), values.pop()
            return action(self, values.pop(), second, third)
        return action(self, *self._take(mark))

    def unexpected(self, state: State) -> InputError:
        """The error for a next token that has no step in the state."""
        text = self.text
        if self.kind == INVALID:
            return self._invalid_token()
        token = text[self.start : min(self.end, self.start + _LONGEST_TOKEN_SHOWN)]
        found = "the end of the input" if self.kind == END else f"'{token}'"
        choices = state.expected.splitlines()
        if len(choices) > _MOST_CHOICES_SHOWN:
            choices[_MOST_CHOICES_SHOWN - 1 :] = ["another keyword"]
        hint = suggestion(token, state.keywords) if state.keywords else ""
        # What is missing belongs after the last token, not on the line where the next one is.
        on_later_line = self.position > 0 and self.has_line_break(self.position, self.start)
        # MLIR makes an exception for numbers, and tests that expect its errors rely on that.
        is_missing = on_later_line and not hint and "an integer" not in choices
        offset = self.position if is_missing else self.start
        return InputError(offset, f"expected {one_of(choices)}, found {found}{hint}")

    def _invalid_token(self) -> InputError:
        text, start, stuck = self.text, self.start, self.end
        if text.startswith(("\xff\xfe", "\xfe\xff")):
            return InputError(0, "the input is UTF-16; save it as UTF-8")
        if '"' in text[start:stuck]:
            if stuck == len(text) or text[stuck] in "\r\n":
                return InputError(start, "this string has no closing quote on its line")
            return InputError(stuck - 1, "invalid escape in a string")
        if stuck > start:
            return InputError(start, f"expected a name after '{text[start:stuck]}'")
        if " " < text[start] <= "~":
            return InputError(start, f"unexpected character '{text[start]}'")
        return InputError(start, f"unexpected byte 0x{ord(text[start]):02X}")
