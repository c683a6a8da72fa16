"""The custom directive of the tensor dialect."""

from pytranslate.writers.mlir.dialects import memref

print_dynamic_index_list = memref.print_dynamic_index_list
