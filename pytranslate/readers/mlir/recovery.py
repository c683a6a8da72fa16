"""Goes on after a statement that cannot be read, so that one run finds every independent error.

The grammar cannot say where such a statement ends, so this guesses from braces and from how lines
start. A wrong guess costs only further messages: the input is refused either way.
"""

import re
from typing import NoReturn

from pytranslate.errors import MAX_ERRORS, InputError, InputErrors, UnsupportedDialectError
from pytranslate.ir.building import ops_in
from pytranslate.ir.operations import Operation, Region
from pytranslate.readers.mlir.faults import ConsequenceError
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.scopes import Scope
from pytranslate.verifier.structure import errors_in_damaged

_NAME = r"[\w$.\-]+"
_RESULTS = rf"%{_NAME}(?::\d+)?(?:\s*,\s*%{_NAME}(?::\d+)?)*\s*="
_DOTTED = r"[a-zA-Z_][\w$]*\.[\w$.]+"
_LANDMARK = r'"(?:[^"\\\n]|\\.)*"|//.*|\{-#|#-\}|[{}()\[\]]|\n[ \t]*'
_SURE_START = (
    rf'{_RESULTS}|\^{_NAME}(\(.*\))?\s*:|[#!]{_NAME}\s*=|"{_DOTTED}"\s*\(|{_DOTTED}(?![\w$.]|\s*=)'
)
_LIKELY_START = r"[a-zA-Z_]|\{-#"
_DEFINED = rf"{_RESULTS}|\^.*|[#!%]{_NAME}"
_OP = rf'(?:(?:\A|\n)[ \t]*|{_RESULTS}\s*)("?)({_DOTTED})(?![\w$.]|"?\s*=)'


def recover(reader: Reader, scope: Scope, open_drafts: int, error: InputError) -> None:
    """Records the error, and moves past the statement that starts at `scope.statement_start`."""
    report(reader, scope, [error])
    reader.scope = scope
    while len(reader.outer_drafts) > open_drafts:
        reader.draft = reader.outer_drafts.pop()
    start = scope.statement_start
    end = _end_of_statement(reader.text, start, min(error.offset, reader.position))
    if end == len(reader.text) and scope is not reader.top_scope:
        give_up(reader)
    _note_losses(reader, scope, reader.text[start:end], start)
    reader.jump(end)


def report(reader: Reader, scope: Scope, errors: list[InputError]) -> None:
    faults = reader.faults
    faults.damaged.add(scope.region)
    for error in errors:
        if isinstance(error, UnsupportedDialectError):
            if error.dialect in faults.unsupported_dialects:
                continue
            faults.unsupported_dialects.add(error.dialect)
        if not isinstance(error, ConsequenceError):
            faults.errors.append(error)
    if len(faults.errors) > MAX_ERRORS + len(faults.unsupported_dialects):
        give_up(reader)


def _end_of_statement(text: str, start: int, reached: int) -> int:
    """Where the next statement starts or the region closes, no earlier than `reached`."""
    before = text[max(0, start - 200) : start].rpartition("\n")[2]
    indent = len(before) - len(before.lstrip())
    is_sure, is_likely = re.compile(_SURE_START).match, re.compile(_LIKELY_START).match
    braces = brackets = 0
    for landmark in re.compile(_LANDMARK).finditer(text, start):
        token = landmark[0]
        braces += (token in ("{", "{-#")) - (token in ("}", "#-}"))
        brackets += (token in ("(", "[")) - (token in (")", "]"))
        if braces < 0:
            return max(landmark.start(), start + 1)
        if token[0] == "\n" and braces == 0 and landmark.end() >= reached:
            signs = (brackets <= 0) + (len(token) - 1 <= indent)
            if (signs >= 1 and is_sure(text, landmark.end())) or (
                signs == 2 and is_likely(text, landmark.end())
            ):
                return landmark.end()
    return len(text)


def _note_losses(reader: Reader, scope: Scope, statement: str, offset: int) -> None:
    faults = reader.faults
    if defined := re.match(_DEFINED, statement):
        names = re.findall(rf"[%^#!]{_NAME}", defined[0])
        (faults.lost_aliases if statement[0] in "#!" else scope.lost_names).update(names)
    elif "@" in statement or "sym_name" in statement:
        faults.has_lost_symbols = True
    faults.skipped_ops += [(op[2], offset + op.start(1)) for op in re.finditer(_OP, statement)]


def give_up(reader: Reader, module: Operation | None = None) -> NoReturn:
    """Raises what has been found. Of a module that was read to its end, it verifies the rest."""
    faults = reader.faults
    errors = sorted(faults.errors, key=lambda error: error.offset)
    if module is not None:
        errors += errors_in_damaged(module, faults.damaged, faults.has_lost_symbols)
    regions: tuple[Region, ...] = (reader.top_scope.region,) if module is None else module.regions
    ops = [(op.name, op.offset) for region in regions for op in ops_in(region)]
    raise InputErrors(errors, ops + faults.skipped_ops)
