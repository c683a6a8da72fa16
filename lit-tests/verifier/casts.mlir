// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s

// CHECK:      define i64 @chains(i64 %0, i32 %1) {
// CHECK-NEXT:   %3 = zext i32 %1 to i64
// CHECK-NEXT:   %4 = add i64 %0, %3
// CHECK-NEXT:   ret i64 %4
llvm.func @chains(%x: i64, %y: i32) -> i64 {
  %unused = builtin.unrealized_conversion_cast %x : i64 to f16
  %a = builtin.unrealized_conversion_cast %x : i64 to index
  %b = builtin.unrealized_conversion_cast %a : index to ui64
  %c = builtin.unrealized_conversion_cast %b : ui64 to i64
  %pair = builtin.unrealized_conversion_cast %c, %y : i64, i32 to tuple<i64, i32>
  %first, %second = builtin.unrealized_conversion_cast %pair : tuple<i64, i32> to i64, i32
  %wide = llvm.zext %second : i32 to i64
  %sum = llvm.add %first, %wide : i64
  llvm.return %sum : i64
}
