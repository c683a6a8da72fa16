"""Falls back on the syntax that an earlier release had for an op."""

from pytranslate.errors import InputError
from pytranslate.ir.definitions import OpDefinition
from pytranslate.ir.operations import Region
from pytranslate.readers.mlir.drafts import Draft, Statement
from pytranslate.readers.mlir.reader import Reader
from pytranslate.syntax.automata import END
from pytranslate.upgrades.recognising import former_op, may_be_former


def note_release(reader: Reader, statement: Statement, is_generic: bool) -> Statement:
    signature = statement.signature
    if signature is not None and not reader.needs_upgrade:
        reader.needs_upgrade = may_be_former(signature, is_generic)
    return statement


def parse_form(reader: Reader) -> None:
    """Parses the custom syntax of `reader.draft`, which it may replace. Errors are today's."""
    draft, start = reader.draft, reader.position
    former = former_op(draft.definition.name)
    if former is None or former is draft.definition or "has_own_form" not in former.row:
        reader.parse(reader.form_of(draft.definition))
        return
    depth = len(reader.outer_drafts)
    try:
        reader.parse(reader.form_of(draft.definition))
    except InputError:
        if len(reader.outer_drafts) != depth or not _parse_former(reader, draft, former, start):
            raise
    else:
        end = reader.position
        if not _is_at_end(reader) and not _parse_former(reader, draft, former, start):
            reader.jump(end)


def _is_at_end(reader: Reader) -> bool:
    """If more follows on the op's line, today's syntax may have matched only the start of it."""
    if reader.peek() == END or reader.has_line_break(reader.position, reader.start):
        return True
    return reader.next_is("loc") or reader.next_is("}")


def _parse_former(reader: Reader, draft: Draft, former: OpDefinition, start: int) -> bool:
    # Reading a region twice would take exponential time on nested ones.
    if any(isinstance(part, Region) for part in draft.parts.values()):
        return False
    scope, reached = reader.scope, reader.position
    reader.draft = Draft(former, draft.offset)
    reader.jump(start)
    try:
        reader.parse(reader.form_of(former))
        if reader.position >= reached:
            return True
    except InputError:
        reader.scope = scope
    reader.draft = draft
    return False
