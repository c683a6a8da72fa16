llvm.func @f(%shared: !llvm.ptr<3>, %n: i32, %x: f32, %h: vector<2xf16>) {
  nvvm.griddepcontrol.wait
  nvvm.mbarrier.init.shared %shared, %n : !llvm.ptr<3>, i32
  nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.tcgen05_group<cta_2>}
  %0 = nvvm.convert.f32x2.to.f6x2 <e3m2> %x, %x : i16
  %1 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<row>} : (!llvm.ptr<3>) -> i32
  %2 = nvvm.mapa %shared, %n : !llvm.ptr<3> -> !llvm.ptr<3>
  %3 = nvvm.mma.sync A[%h, %h, %h, %h] B[%h, %h] C[%h, %h] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(f32, f32, f32, f32)>
  %4 = nvvm.mma.sync A[%h, %h, %h, %h] B[%h, %h] C[%x, %x, %x, %x] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  llvm.store %1, %2 : i32, !llvm.ptr<3>
  llvm.return
}
