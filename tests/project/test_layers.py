"""Each part of the package imports only from the parts below it."""

import ast

from support.judges import ROOT

# From the bottom up. Parts on one line do not import each other.
LAYERS = [
    "share byte_classes",
    "errors source sampling loading options memory llvm_worker",
    "diagnostics syntax llvm_process escapes",
    "tablegen ir",
    "spirv bytecode verifier",
    "dialects",
    "spelling upgrades",
    "lowerings",
    "readers writers",
    "registry formats",
    "translations divisions",
    "api cli",
    "__init__ __main__",
]
RANKS = {part: rank for rank, line in enumerate(LAYERS) for part in line.split()}
# `repr` of a type or attribute is its spelling, and `--version` shows the package's.
EXCEPTIONS = {("ir.entities", "spelling"), ("cli.command", "__version__")}


def imports():
    for path in (ROOT / "pytranslate").rglob("*.py"):
        importer = path.relative_to(ROOT / "pytranslate").with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "pytranslate":
                for name in node.names:
                    yield importer, (*node.module.split(".")[1:], name.name)


def crosses(importer, imported):
    if (".".join(importer), imported[0]) in EXCEPTIONS:
        return False
    if importer[0] == imported[0]:
        return importer[0] in ("readers", "writers") and importer[1] != imported[1]
    return RANKS[imported[0]] >= RANKS[importer[0]]


def test_no_import_crosses_the_layers():
    crossing = {(".".join(a), ".".join(b[:-1])) for a, b in imports() if crosses(a, b)}
    assert sorted(crossing) == []
