"""The actions of `grammar/dialects/spirv.lark`."""

from pytranslate.readers.mlir.dialects import cf
from pytranslate.readers.mlir.dialects.spirv import former, ops, types

ACTIONS = (types, ops, former, cf)
