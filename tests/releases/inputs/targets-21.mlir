llvm.func @amd(%p: !llvm.ptr<1>, %stride: i16, %n: i32, %a: vector<16xf16>, %b: vector<4xi32>, %c: vector<8xi32>) {
  %no = llvm.mlir.constant(false) : i1
  %yes = llvm.mlir.constant(true) : i1
  %0 = rocdl.make.buffer.rsrc %p, %stride, %n, %n : <1> to <8>
  %1 = rocdl.wmma.f16.16x16x16.f16 %a, %a, %a, %yes : (vector<16xf16>, vector<16xf16>, vector<16xf16>, i1) -> vector<16xf16>
  %2 = rocdl.wmma.i32.16x16x16.iu8 %yes, %b, %no, %b, %c, %yes : (i1, vector<4xi32>, i1, vector<4xi32>, vector<8xi32>, i1) -> vector<8xi32>
  rocdl.s.barrier.signal -1
  rocdl.s.barrier.wait -1
  rocdl.s.wait.dscnt 3
  llvm.return
}
llvm.func @nvidia(%map: !llvm.ptr, %shared: !llvm.ptr<3>, %i: i32, %offset: i16) {
  nvvm.barrier id = %i number_of_threads = %i
  nvvm.prefetch.tensormap %map : !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%i, %i, %i] im2col[%offset] : !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %map, %shared, box[%i, %i, %i] im2col[%offset] : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %shared, box[%i, %i] : !llvm.ptr, !llvm.ptr<3>, i32, i32
  llvm.return
}
llvm.func @arm() -> i64 {
  %bytes = "arm_sme.intr.cntsb"() : () -> i64
  %words = "arm_sme.intr.cntsw"() : () -> i64
  llvm.return %words : i64
}
