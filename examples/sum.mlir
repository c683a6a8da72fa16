// Adds the numbers from 1 to 100.
llvm.func @sum() -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %last = llvm.mlir.constant(100 : i32) : i32
  llvm.br ^loop(%one, %zero : i32, i32)
^loop(%i: i32, %total: i32):
  %new_total = llvm.add %total, %i : i32
  %next = llvm.add %i, %one : i32
  %more = llvm.icmp "sle" %next, %last : i32
  llvm.cond_br %more, ^loop(%next, %new_total : i32, i32), ^done
^done:
  llvm.return %new_total : i32
}
