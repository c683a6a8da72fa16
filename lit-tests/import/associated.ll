; RUN: pytranslate --import-llvm %s | FileCheck %s
; RUN: pytranslate --import-llvm %s | pytranslate --mlir-to-llvmir | FileCheck %s --check-prefix=BACK

@table = global i64 1

; CHECK: @note(2 : i8) {addr_space = 0 : i32, llvm.associated = @table, section = "notes"}
; BACK: @note = global i8 2, section "notes", !associated ![[TABLE:[0-9]+]]
; BACK: ![[TABLE]] = !{ptr @table}
@note = global i8 2, section "notes", !associated !0

!0 = !{ptr @table}
