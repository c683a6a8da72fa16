"""The actions of `grammar/dialects/tensor.lark`."""

from pytranslate.readers.mlir.dialects import memref

on_dynamic_index_list = memref.on_dynamic_index_list
