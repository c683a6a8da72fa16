// RUN: pytranslate --mlir-to-mlir --split-input-file --verify-diagnostics %s
// Each fault gives one error, and what depends on it gives none.

llvm.func @several(%count: i32, %p: !llvm.ptr) -> i32 {
  // expected-error @below {{did you mean 'llvm.add'?}}
  %sum = llvm.addd %count, %count : i32
  %twice = llvm.add %sum, %sum : i32
  // expected-error @below {{did you mean '%count'?}}
  %next = llvm.mul %cuont, %twice : i32
  // expected-warning @below {{did you mean 'alignment'?}}
  %v = llvm.load %p {alignmnet = 4 : i64} : !llvm.ptr -> i32
  // expected-error @below {{needs its result to be wider}}
  %w = llvm.zext %v : i32 to i8
  // expected-error @below {{found ','}}
  llvm.store %v, %p : i32, !llvm.ptr, i32
  llvm.br ^exit(%next : i32)
// expected-error @below {{found 'i33x'}}
^exit(%result: i33x):
  llvm.return %result : i32
}

// expected-note @below {{@other is declared here}}
llvm.func @other(%x: i64) -> i32 {
  // expected-error @below {{gives 'i64' as result 0, not 'i32'}}
  llvm.return %x : i64
}

// -----

// expected-error @below {{did you mean 'llvm.di_file'?}}
#file = #llvm.di_fiel<"a.c" in "/">
#scope = #llvm.di_subprogram<scope = #file, name = "f", file = #file>
// expected-error @below {{a typed pointer, and MLIR 18 dropped those; write '!llvm.ptr<3>'}}
llvm.func @lost(%p: !llvm.ptr<f32, 3>) {
  llvm.return
}
llvm.func @caller() {
  llvm.call @lost() : () -> ()
  llvm.return
} loc(fused<#scope>["a.c":1:1])

// -----

llvm.func @spread(%x: i32) {
  // expected-error @+2 {{expected ':'}}
  llvm.switch %x : i32, ^done [
    1 ^done,
    2: ^done
  ]
^done:
  // expected-error @below {{found ':'}}
  llvm.call @spread(%x : (i32) -> ()
  // expected-error @below {{%x has type 'i32', but is used here as 'f32'}}
  %y = llvm.fneg %x : f32
  llvm.return
}

// -----

// expected-warning @below {{ignores 'target_features', which must be a #llvm.target_features}}
llvm.func @dropped() attributes {target_features = "+avx"}
