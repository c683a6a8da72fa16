"""Reads a dialect's TOML tables, and parses the fields, constraints and formats in their rows."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, LarkError, Token, Transformer_NonRecursive, v_args

Row = dict[str, Any]
Table = dict[str, dict[str, Any]]

FORMED_SECTIONS = ("op", "former_op", "attribute", "type")
FIELD_ROLES = ("operands", "results", "attributes", "regions", "successors", "parameters")


@v_args(inline=True)
class _Packer(Transformer_NonRecursive[Token, Any]):
    """Gives the nested tuples that `Term` and `Field` unpack."""

    def __default__(self, rule: str, children: list[Any], meta: object) -> Any:
        return ({"term": "|", "conjunction": "&", "negation": "~"}.get(rule, str(rule)), *children)

    def __default_token__(self, token: Token) -> str:
        return str(token)

    def field(self, name: str, count: str | None, constraint: Any, default: str | None) -> Any:
        value: object = default
        if default is not None:
            value = () if default == "[]" else default[1:-1] if "'" in default else int(default)
        return (name, count or "", constraint, value)

    def call(self, head: str, *arguments: Any) -> Any:
        return (head, *arguments) if arguments else head

    directive = call
    bare = call

    def literal(self, quoted: str) -> Any:
        return ("literal", quoted[1:-1].replace("\\n", "\n"))

    def variable(self, name: str) -> Any:
        return ("variable", name[1:])

    def optional(self, present: Any, absent: Any) -> Any:
        return ("optional", present, absent or ("sequence",))


class RowParser:
    def __init__(self, grammar: Path) -> None:
        lark = Lark(grammar.read_text(), parser="lalr", start=["field", "term", "sequence"])
        self._parse = cache(lambda start, text: _Packer().transform(lark.parse(text, start)))

    def table(self, folder: Path) -> Table:
        """The folder's tables as one. Hand-written files add to generated rows, key by key."""
        merged: Table = {}
        for path in sorted(folder.glob("*.toml"), key=lambda p: (p.stem != "generated", p)):
            for section, rows in tomllib.loads(path.read_text()).items():
                for name, row in rows.items():
                    known = merged.setdefault(section, {}).get(name)
                    merged[section][name] = _merged(known, row) if isinstance(known, dict) else row
        for name, row in merged.get("former_op", {}).items():
            today = _merged(merged["op"][row.get("becomes", name)], row)
            merged["former_op"][name] = today | ({"has_own_form": True} if "format" in row else {})
        return {
            section: {name: self._row(section, name, row) for name, row in rows.items()}
            for section, rows in merged.items()
        }

    def _row(self, section: str, name: str, row: Any) -> Any:
        try:
            if section == "constraint":
                return self._parse("term", row)
            if section not in FORMED_SECTIONS:
                return row
            return {key: self._entry(key, value) for key, value in row.items()}
        except LarkError as error:
            raise ValueError(f"in the table row of {name}: {error}") from None

    def _entry(self, key: str, value: Any) -> Any:
        if key in FIELD_ROLES:
            return [self._parse("field", field) for field in value]
        if key == "traits":
            return [self._parse("term", trait) for trait in value]
        return self._parse("sequence", value) if key == "format" else value


def _merged(generated: Row, written: Row) -> Row:
    """A key such as `more_traits` extends the generated list; any other replaces its value."""
    row = dict(generated)
    for key, value in written.items():
        if key.startswith("more_"):
            row[key[5:]] = [*row.get(key[5:], ()), *value]
        else:
            row[key] = value
    return row
