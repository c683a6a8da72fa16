"""The steps of a build, and which files each language's tables come from."""

import hashlib
import marshal
import os
import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from pytranslate.tablegen.forms import Forms
from pytranslate.tablegen.lalr import Tables, island_rule
from pytranslate.tablegen.lexers import LexerTable
from pytranslate.tablegen.rows import FORMED_SECTIONS, RowParser, Table


def _write(path: Path, data: bytes) -> None:
    """In one step, since another process may be reading or building the same table."""
    temporary = path.with_name(f"{path.name}.{os.getpid()}")
    temporary.write_bytes(data)
    temporary.replace(path)


class _Output:
    """The folder of built tables. A table whose inputs have not changed is left as it is."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._builder = b"".join(p.read_bytes() for p in sorted(Path(__file__).parent.glob("*.py")))
        folder.mkdir(parents=True, exist_ok=True)

    def put(self, name: str, table: Any) -> None:
        _write(self._folder / name, marshal.dumps(table))

    def update(self, name: str, inputs: object, build: Callable[[], dict[str, Any]]) -> None:
        digest = hashlib.sha256(self._builder + repr(inputs).encode()).hexdigest()
        path = self._folder / name
        if not path.exists() or marshal.loads(path.read_bytes())["digest"] != digest:
            self.put(name, {**build(), "digest": digest})


class _Language:
    """`grammar/<name>_tokens.lark` and `grammar/<name>.lark`, and any grammars nested in them."""

    def __init__(self, grammar: Path, name: str, output: _Output) -> None:
        self._tokens = (grammar / f"{name}_tokens.lark").read_text()
        self._output = output
        self._lexer = cache(partial(LexerTable, self._tokens))
        self._text = self._tokens + (grammar / f"{name}.lark").read_text()
        islands = map(island_rule, _listed("%declare", self._text))
        starts = [*_listed("// start:", self._text), *islands]
        self._host = cache(lambda: Tables(self._text, starts, self._lexer(), {}, None))
        output.update(f"{name}.lexer", self._tokens, lambda: self._lexer().packed())
        output.update(f"{name}.lalr", self._text, lambda: self._host().packed())

    def add(self, name: str, text: str, starts: set[str], arguments: dict[str, str]) -> None:
        def build() -> dict[str, Any]:
            whole = self._tokens + text
            return Tables(whole, all_starts, self._lexer(), arguments, self._host()).packed()

        all_starts = sorted({*starts, *_listed("// start:", text)})
        self._output.update(f"{name}.lalr", (self._text, text, all_starts, arguments), build)


def _listed(marker: str, grammar: str) -> list[str]:
    return " ".join(re.findall(f"(?m)^{marker} (.*)", grammar)).split()


def _add_dialect(name: str, tables: dict[str, Table], grammar: Path, mlir: _Language) -> None:
    forms = Forms(name, tables)
    generated = grammar / "forms" / f"{name}.lark"
    text = forms.text()
    if not generated.exists() or generated.read_text() != text:
        _write(generated, text.encode())
    # Hand-written rules: dialects/<name>.lark, or several files in dialects/<name>/.
    written = [*grammar.glob(f"dialects/{name}.lark"), *sorted(grammar.glob(f"dialects/{name}/*"))]
    rows = [row for kind in FORMED_SECTIONS for row in tables[name].get(kind, {}).values()]
    starts = {row["form"] for row in rows if "form" in row}
    if starts:
        text = "".join(path.read_text() for path in written) + text
        mlir.add(f"mlir-{name}", text, starts, forms.arguments)


def build_tables(root: Path, folder: Path) -> None:
    grammar = root / "grammar"
    output = _Output(folder)
    languages = {
        name: _Language(grammar, name, output)
        for name in (path.stem.removesuffix("_tokens") for path in grammar.glob("*_tokens.lark"))
    }
    parser = RowParser(grammar / "table.lark")
    folders = sorted({path.parent for path in root.glob("pytranslate/dialects/*/*.toml")})
    tables = {folder.name: parser.table(folder) for folder in folders}
    for name in tables:
        _add_dialect(name, tables, grammar, languages["mlir"])
    for name, table in tables.items():
        packed = {
            section: {key: marshal.dumps(row) for key, row in rows.items()}
            for section, rows in table.items()
        }
        output.put(f"{name}.rows", packed)
    # Last, because its date says when the tables were built.
    output.put("dialects", list(tables))
