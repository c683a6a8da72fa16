"""Turns what MLIR 19, 20 and 21 wrote into the IR of MLIR 22, before anything else sees it.

Each dialect's `older.toml` has a `former_op` row for each op that has changed:

| Key | Meaning |
|---|---|
| `until` | The last release with the old attributes and operands |
| `becomes` | The op's name today, if that is another |
| `format`, `more_attributes` | The old custom syntax, over today's fields and these |
| `renamed` | Today's name for each old attribute; empty for one that is gone |
| `added` | The value for each attribute that is now required |
| `operand_order` | The operand fields of the generic form and of bytecode, by today's names |
| `argument_order` | The clauses that the region had arguments for |
| `inspect` | Only the dialect's module here can tell an old op: "always", or if "generic" |
"""
