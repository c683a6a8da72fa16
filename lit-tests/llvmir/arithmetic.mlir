// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s

llvm.func @integers(%a: i32, %b: i32) -> i32 {
  %0 = llvm.add %a, %b overflow<nsw, nuw> : i32
  %1 = llvm.sub %0, %b overflow<nsw> : i32
  %2 = llvm.mul %1, %b overflow<nuw> : i32
  %3 = llvm.udiv exact %2, %b : i32
  %4 = llvm.sdiv %3, %b : i32
  %5 = llvm.urem %4, %b : i32
  %6 = llvm.srem %5, %b : i32
  %7 = llvm.and %6, %b : i32
  %8 = llvm.or disjoint %7, %b : i32
  %9 = llvm.xor %8, %b : i32
  %10 = llvm.shl %9, %b : i32
  %11 = llvm.lshr exact %10, %b : i32
  %12 = llvm.ashr %11, %b : i32
  %13 = llvm.icmp "ult" %12, %a : i32
  %14 = llvm.select %13, %12, %a : i1, i32
  %15 = llvm.freeze %14 : i32
  llvm.return %15 : i32
}

llvm.func @floats(%a: f32, %b: f32) -> f32 {
  %0 = llvm.fadd %a, %b {fastmathFlags = #llvm.fastmath<fast>} : f32
  %1 = llvm.fsub %0, %b {fastmathFlags = #llvm.fastmath<nnan, reassoc, contract>} : f32
  %2 = llvm.fmul %1, %b : f32
  %3 = llvm.fdiv %2, %b : f32
  %4 = llvm.frem %3, %b : f32
  %5 = llvm.fneg %4 {fastmathFlags = #llvm.fastmath<nsz>} : f32
  %6 = llvm.fcmp "uno" %5, %a {fastmathFlags = #llvm.fastmath<ninf>} : f32
  %7 = llvm.select %6, %5, %a {fastmathFlags = #llvm.fastmath<afn>} : i1, f32
  llvm.return %7 : f32
}

llvm.func @casts(%a: i64) -> !llvm.ptr<3> {
  %0 = llvm.trunc %a overflow<nuw> : i64 to i16
  %1 = llvm.zext nneg %0 : i16 to i32
  %2 = llvm.sitofp %1 : i32 to f64
  %3 = llvm.fptrunc %2 : f64 to f16
  %4 = llvm.fptoui %3 : f16 to i8
  %5 = llvm.uitofp nneg %4 : i8 to f32
  %6 = llvm.fpext %5 : f32 to f64
  %7 = llvm.fptosi %6 : f64 to i32
  %8 = llvm.bitcast %7 : i32 to vector<4xi8>
  %9 = llvm.sext %7 : i32 to i64
  %10 = llvm.inttoptr %9 dereferenceable<bytes = 8, mayBeNull = true> : i64 to !llvm.ptr
  %11 = llvm.bitcast %10 : !llvm.ptr to !llvm.ptr
  %12 = llvm.ptrtoint %11 : !llvm.ptr to i64
  %13 = llvm.addrspacecast %11 : !llvm.ptr to !llvm.ptr<3>
  llvm.return %13 : !llvm.ptr<3>
}

llvm.func @aggregates(%v: vector<4xf32>, %s: !llvm.struct<(i8, array<2 x f32>)>, %i: i32) {
  %0 = llvm.extractelement %v[%i : i32] : vector<4xf32>
  %1 = llvm.insertelement %0, %v[%i : i32] : vector<4xf32>
  %2 = llvm.shufflevector %1, %v [7, -1, 0] : vector<4xf32>
  %3 = llvm.shufflevector %1, %v [0, 0] : vector<4xf32>
  %4 = llvm.shufflevector %1, %v [1, 1] : vector<4xf32>
  %5 = llvm.insertvalue %0, %s[1, 0] : !llvm.struct<(i8, array<2 x f32>)>
  %6 = llvm.extractvalue %5[0] : !llvm.struct<(i8, array<2 x f32>)>
  llvm.return
}

// CHECK: define i32 @integers(i32 %0, i32 %1) {
// CHECK-NEXT: %3 = add nuw nsw i32 %0, %1
// CHECK-NEXT: %4 = sub nsw i32 %3, %1
// CHECK-NEXT: %5 = mul nuw i32 %4, %1
// CHECK-NEXT: %6 = udiv exact i32 %5, %1
// CHECK-NEXT: %7 = sdiv i32 %6, %1
// CHECK-NEXT: %8 = urem i32 %7, %1
// CHECK-NEXT: %9 = srem i32 %8, %1
// CHECK-NEXT: %10 = and i32 %9, %1
// CHECK-NEXT: %11 = or disjoint i32 %10, %1
// CHECK-NEXT: %12 = xor i32 %11, %1
// CHECK-NEXT: %13 = shl i32 %12, %1
// CHECK-NEXT: %14 = lshr exact i32 %13, %1
// CHECK-NEXT: %15 = ashr i32 %14, %1
// CHECK-NEXT: %16 = icmp ult i32 %15, %0
// CHECK-NEXT: %17 = select i1 %16, i32 %15, i32 %0
// CHECK-NEXT: %18 = freeze i32 %17
// CHECK-NEXT: ret i32 %18
// CHECK-NEXT: }
// CHECK: define float @floats(float %0, float %1) {
// CHECK-NEXT: %3 = fadd fast float %0, %1
// CHECK-NEXT: %4 = fsub reassoc nnan contract float %3, %1
// CHECK-NEXT: %5 = fmul float %4, %1
// CHECK-NEXT: %6 = fdiv float %5, %1
// CHECK-NEXT: %7 = frem float %6, %1
// CHECK-NEXT: %8 = fneg nsz float %7
// CHECK-NEXT: %9 = fcmp ninf uno float %8, %0
// CHECK-NEXT: %10 = select afn i1 %9, float %8, float %0
// CHECK-NEXT: ret float %10
// CHECK-NEXT: }
// CHECK: define ptr addrspace(3) @casts(i64 %0) {
// CHECK-NEXT: %2 = trunc nuw i64 %0 to i16
// CHECK-NEXT: %3 = zext nneg i16 %2 to i32
// CHECK-NEXT: %4 = sitofp i32 %3 to double
// CHECK-NEXT: %5 = fptrunc double %4 to half
// CHECK-NEXT: %6 = fptoui half %5 to i8
// CHECK-NEXT: %7 = uitofp nneg i8 %6 to float
// CHECK-NEXT: %8 = fpext float %7 to double
// CHECK-NEXT: %9 = fptosi double %8 to i32
// CHECK-NEXT: %10 = bitcast i32 %9 to <4 x i8>
// CHECK-NEXT: %11 = sext i32 %9 to i64
// CHECK-NEXT: %12 = inttoptr i64 %11 to ptr, !dereferenceable_or_null !1
// CHECK-NEXT: %13 = ptrtoint ptr %12 to i64
// CHECK-NEXT: %14 = addrspacecast ptr %12 to ptr addrspace(3)
// CHECK-NEXT: ret ptr addrspace(3) %14
// CHECK-NEXT: }
// CHECK: define void @aggregates(<4 x float> %0, { i8, [2 x float] } %1, i32 %2) {
// CHECK-NEXT: %4 = extractelement <4 x float> %0, i32 %2
// CHECK-NEXT: %5 = insertelement <4 x float> %0, float %4, i32 %2
// CHECK-NEXT: %6 = shufflevector <4 x float> %5, <4 x float> %0, <3 x i32> <i32 7, i32 poison, i32 0>
// CHECK-NEXT: %7 = shufflevector <4 x float> %5, <4 x float> %0, <2 x i32> zeroinitializer
// CHECK-NEXT: %8 = shufflevector <4 x float> %5, <4 x float> %0, <2 x i32> <i32 1, i32 1>
// CHECK-NEXT: %9 = insertvalue { i8, [2 x float] } %1, float %4, 1, 0
// CHECK-NEXT: %10 = extractvalue { i8, [2 x float] } %9, 0
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK-NEXT: !1 = !{i64 8}
