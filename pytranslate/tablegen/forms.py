"""Turns the formats of a dialect's table into Lark rules: `grammar/forms/<dialect>.lark`.

A rule named `action__what` runs that action of `readers/mlir/bindings.py` on one field. Ops whose
formats come out the same share one rule.
"""

import json
import re
import textwrap
from collections.abc import Sequence
from typing import Any

from pytranslate.tablegen.rows import FIELD_ROLES, Row, Table

Packed = Any

_PLAIN_SYNTAX = {
    "number": "integer",
    "flag": "boolean",
    "text": "string",
    "a_type": "TYPE",
}
# An op's format leaves out what the constraint implies, such as the type of a number.
_OP_ATTRIBUTE_SYNTAX = {
    "bool": "boolean",
    "string": "string",
    "symbol": "symbol",
    "symbol_name": "symbol",
    "symbol_path": "symbol_path",
    "type": "TYPE",
    "array": "ARRAY",
    "dictionary": "DICTIONARY",
    "dense_array": "bracketed_integers",
}
_DICTIONARIES = {
    "attr-dict": "_maybe_attr_dict",
    "attr-dict-with-keyword": "_maybe_keyword_attr_dict",
    "prop-dict": "_maybe_prop_dict",
}


def snake_case(name: str) -> str:
    words = re.findall(r"[A-Z]+s?(?![a-z])[0-9]*|[A-Za-z][a-z0-9]*|[0-9]+", name)
    return "_".join(words).lower()


def _head(packed: Packed) -> str:
    return packed if isinstance(packed, str) else str(packed[0])


def _main(constraint: Packed) -> Packed:
    return _main(constraint[1]) if _head(constraint) == "&" else constraint


def _is_space(element: Packed) -> bool:
    return _head(element) == "literal" and not element[1].strip()


class Forms:
    """The rules of one dialect. Building it sets `form` in each row that has a format."""

    def __init__(self, dialect: str, tables: dict[str, Table]) -> None:
        self._dialect = dialect
        self._tables = tables
        self._bodies: dict[str, str] = {}
        self._names: dict[tuple[str, str | None, str], str] = {}
        self._users: dict[str, dict[str, None]] = {}
        # The exact field or definition behind each `action__what`; rule names are lower case.
        self.arguments: dict[str, str] = {}
        for section in ("type", "attribute"):
            for name, row in tables[dialect].get(section, {}).items():
                if "format" in row:
                    row["form"] = self.entity(section, name)
        ops = [sorted(tables[dialect].get(kind, {}).items()) for kind in ("op", "former_op")]
        for name, row in ops[0] + ops[1]:
            if "format" in row:
                body = _OpForm(self, name, row).sequence(row["format"])
                row["form"] = self.rule("form", None, body, name.partition(".")[2])
                self._users.setdefault(row["form"], {})[name] = None

    def text(self) -> str:
        lines = [f"// Generated from the {self._dialect} dialect's tables by `make tables`.", ""]
        for name in sorted(self._bodies, key=lambda name: (name not in self._users, name)):
            if users := " ".join(self._users.get(name, ())):
                lines += textwrap.wrap(users, 100, initial_indent="// ", subsequent_indent="// ")
            lines.append(f"{name}: {self._bodies[name]}".rstrip())
        return "\n".join(lines) + "\n"

    def rule(self, action: str, argument: str | None, body: str, hint: str = "") -> str:
        """The name of the rule with this action, argument and body."""
        key = (action, argument, body)
        if key not in self._names:
            joint = "_" if argument is None else "__"
            stem = name = f"{action}{joint}{snake_case(hint or argument or '')}".rstrip("_")
            count = 1
            while name in self._bodies:
                count += 1
                name = f"{stem}_{count}"
            self._names[key] = name
            self._bodies[name] = body
            if argument is not None:
                self.arguments[name] = argument
        return self._names[key]

    def row(self, section: str, name: str) -> Row:
        row: Row = self._tables[name.partition(".")[0]][section][name]
        return row

    def entity(self, section: str, name: str) -> str:
        row = self.row(section, name)
        if "format" not in row:
            return str(row["form"])
        rule = f"{section}_of__{snake_case(name)}"
        if rule not in self.arguments:
            # Named before its body is made, because an attribute can hold another of its kind.
            self.arguments[rule] = name
            self._bodies[rule] = _EntityForm(self, name, row).sequence(row["format"])
        return rule

    def attribute(self, name: str, qualified: bool) -> str:
        """A dialect's attribute where the format says which: its name may be left out."""
        row = self.row("attribute", name)
        if qualified or not row.get("parameters") or not ("format" in row or "form" in row):
            return "HASH_ATTRIBUTE"
        is_foreign = "format" not in row and not name.startswith(f"{self._dialect}.")
        if is_foreign or row.get("is_parsed_apart"):
            return f"(HASH_ATTRIBUTE | {self._unnamed(f'#{name}')})"
        return f"(HASH_ATTRIBUTE | {self.entity('attribute', name)})"

    def type(self, constraint: Packed) -> str:
        """Likewise for a type: `<3>` is enough where only a !llvm.ptr may stand."""
        mains = {_main(part) for part in (constraint[1:] if constraint[0] == "|" else [constraint])}
        main = mains.pop() if len(mains) == 1 else "any"
        is_dialects = (
            _head(main) == "is" and "." in main[1] and main[1].partition(".")[0] in self._tables
        )
        if not is_dialects or not self.row("type", main[1]).get("may_omit_name"):
            return "TYPE"
        return self.rule("?implied", None, f"TYPE | {self._unnamed(f'!{main[1]}')}", main[1])[1:]

    def _unnamed(self, name: str) -> str:
        return self.rule("unnamed", name, '"<"')

    def case(self, enum: str, leads: bool, spellings: Sequence[str] = ("keyword", "string")) -> str:
        """Where the enum decides whether an optional group is there, only its cases may match."""
        row = self.row("enum", enum)
        choices = [choice for choice in spellings if not (leads and choice == "keyword")]
        if leads and "keyword" in spellings:
            choices += [json.dumps(case) for case in row["cases"] if re.fullmatch(r"\w+", case)]
        if not leads and "keyword" in spellings and any("." in case for case in row["cases"]):
            choices.append("DOTTED_ID")
        word = self.rule("!?word", None, " | ".join(choices), enum)[2:] if leads else ""
        one = self.rule("case", enum, word or " | ".join(choices))
        separator = row.get("separator", "").strip()
        if not separator or "keyword" not in spellings:
            return one
        return self.rule("cases", enum, f'{one} ("{separator}" {one})*')

    def enum_of(self, constraint: Packed) -> str:
        main = _main(constraint)
        if main[0] == "attr":
            return self.enum_of(self.row("attribute", main[1])["parameters"][0][2])
        return str(main[1])


class _Form:
    """The parts of a format that ops, attributes and types share.

    An element that `leads` an optional group must not match empty text.
    """

    def __init__(self, forms: Forms, name: str, row: Row) -> None:
        self.forms = forms
        self.name = name
        self.row = row
        self.fields = {
            field[0]: (role, field) for role in FIELD_ROLES for field in row.get(role, ())
        }

    def sequence(self, sequence: Packed, leads: bool = False) -> str:
        elements = [element for element in sequence[1:] if not _is_space(element)]
        parts = [self.element(element, leads and not at) for at, element in enumerate(elements)]
        return " ".join(filter(None, parts))

    def element(self, element: Packed, leads: bool) -> str:
        head = _head(element)
        if head == "literal":
            return json.dumps(element[1])
        if head == "anchor":
            return self.element(element[1], leads)
        if head == "optional":
            present = self.sequence(element[1], leads=True)
            body = f"{present} | {self.sequence(element[2])}".rstrip()
            return self.forms.rule("_maybe", None, body, present.split()[0].strip('"') or "group")
        if head == "oilist":
            clauses = " | ".join(self.sequence(clause) for clause in element[1:])
            return self.forms.rule("_clauses", None, f"({clauses})*", self.name)
        if head == "custom":
            targets = [
                self.target(part) for part in element[2:] if _head(part) not in ("ref", "text")
            ]
            return self.directive(snake_case(element[1]), targets)
        return self.particular(element, leads)

    def maybe(self, rule: str, leads: bool) -> str:
        return rule if leads else self.forms.rule("_maybe", None, f"{rule} |", rule)

    def target(self, element: Packed) -> str:
        """How a binding names what it fills: `x`, `type(x)`, `operands`, `type(results)`."""
        head = _head(element)
        if head == "type":
            return f"type({self.target(element[1])})"
        if head == "qualified":
            return self.target(element[1])
        return str(element[1]) if head == "variable" else f"<{head}>"

    def directive(self, rule: str, targets: list[str]) -> str:
        raise NotImplementedError

    def particular(self, element: Packed, leads: bool) -> str:
        raise NotImplementedError


class _OpForm(_Form):
    def directive(self, rule: str, targets: list[str]) -> str:
        return self.forms.rule("assign", " ".join(targets), rule, rule) if targets else rule

    def bind(self, target: str, syntax: str) -> str:
        return self.forms.rule("bind", target, syntax)

    def particular(self, element: Packed, leads: bool, qualified: bool = False) -> str:
        head = _head(element)
        if head in _DICTIONARIES:
            return _DICTIONARIES[head]
        if head == "qualified":
            return self.particular(element[1], leads, qualified=True)
        if head == "functional-type":
            targets = " ".join(f"type({self.target(part)})" for part in element[1:])
            return self.forms.rule("function_type_of", targets, "TYPE")
        if head in ("keyword", "quoted"):
            name = element[1][1]
            enum = self.forms.enum_of(self.fields[name][1][2])
            spelling = "string" if head == "quoted" else "keyword"
            return self.bind(name, self.forms.case(enum, leads, [spelling]))
        if head == "type":
            is_plain = qualified or _head(element[1]) != "variable"
            one = "TYPE" if is_plain else self.forms.type(self.fields[element[1][1]][1][2])
            return self.listed(element[1], self.target(element), one, "types", leads)
        role = head if head != "variable" else self.fields[element[1]][0]
        if role == "attributes":
            return self.attribute(self.fields[element[1]][1], leads, qualified)
        one, many = {
            "operands": ("value", "values"),
            "successors": ("block", "blocks"),
            "regions": ("REGION", 'REGION ("," REGION)*'),
        }[role]
        return self.listed(element, self.target(element), one, many, leads)

    def listed(self, subject: Packed, target: str, one: str, many: str, leads: bool) -> str:
        count = self.fields[subject[1]][1][1] if _head(subject) == "variable" else "*"
        if count == "**":
            group = self.forms.rule("group_of", None, f'"(" ({one} ("," {one})*)? ")"', many)
            many = self.forms.rule("groups_of", None, f'{group} ("," {group})*', many)
        rule = self.bind(target, one if count in ("", "?") else many)
        return self.maybe(rule, leads) if count else rule

    def attribute(self, field: Packed, leads: bool, qualified: bool) -> str:
        name, _, constraint, _ = field
        main = _main(constraint)
        head = _head(main)
        if head == "unit":
            return self.forms.rule("set_unit", name, "")
        if head == "enum":
            syntax = self.forms.case(main[1], leads)
        elif head == "attr":
            syntax = self.forms.attribute(main[1], qualified)
        elif head in ("integer", "real") and main != head:
            syntax = "integer | real" if head == "real" else "integer"
            syntax = "integer | boolean" if main[1] == "i1" else syntax
        else:
            syntax = _OP_ATTRIBUTE_SYNTAX.get(head, "ATTRIBUTE")
        return self.bind(name, syntax)


class _EntityForm(_Form):
    """Each parameter leaves its value and then its name among the rule's children."""

    def directive(self, rule: str, targets: list[str]) -> str:
        return self.forms.rule("tag", " ".join(targets), rule)

    def particular(self, element: Packed, leads: bool, qualified: bool = False) -> str:
        head = _head(element)
        if head == "qualified":
            return self.particular(element[1], leads, qualified=True)
        if head == "params":
            return ' "," '.join(self.parameter(name, "", leads=False) for name in self.fields)
        if head == "struct":
            return self.struct(element[1:], leads)
        rule = self.parameter(element[1], "", leads, qualified)
        return self.maybe(rule, leads) if self.fields[element[1]][1][1] else rule

    def struct(self, members: Sequence[Packed], leads: bool) -> str:
        if members[0] == "params":
            members = [("variable", name) for name in self.fields]
        choices = []
        for member in members:
            if _head(member) == "custom":
                name, rule = member[2][1], snake_case(member[1])
                choices.append(self.forms.rule("tag", name, f'"{name}" "=" {rule}'))
            else:
                name = self.target(member)
                choices.append(
                    self.parameter(name, f'"{name}" "=" ', False, member[0] != "variable")
                )
        member = self.forms.rule("_member", None, " | ".join(choices), self.name)
        body = f'{member} ("," {member})*'
        return self.forms.rule("_members", None, body if leads else f"({body})?", self.name)

    def parameter(self, name: str, prefix: str, leads: bool, qualified: bool = False) -> str:
        syntax = self.syntax(self.fields[name][1][2], leads, qualified)
        return self.forms.rule("tag", name, prefix + syntax)

    def syntax(self, constraint: Packed, leads: bool, qualified: bool) -> str:
        main = _main(constraint)
        head = _head(main)
        if head == "list":
            item = self.syntax(main[1], leads, qualified)
            return self.forms.rule("list_of", None, f'{item} ("," {item})*', item)
        if head == "case":
            return self.forms.case(main[1], leads)
        if head == "attr":
            return self.forms.attribute(main[1], qualified)
        if head == "dense_array":
            return self.forms.rule("dense_array_of", main[1], "bracketed_integers")
        return _PLAIN_SYNTAX.get(head, "ATTRIBUTE")
