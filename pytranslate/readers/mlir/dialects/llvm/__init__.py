"""The actions of `grammar/dialects/llvm.lark`."""

from pytranslate.readers.mlir.dialects.llvm import ops, types

ACTIONS = (types, ops)
