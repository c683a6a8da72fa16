"""No dialect of MLIR: the Khronos grammars, in the form of a table. `spirv.grammar` reads it."""
