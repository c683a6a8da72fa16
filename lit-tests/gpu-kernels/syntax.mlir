// RUN: pytranslate --mlir-to-mlir %s | pytranslate --mlir-to-mlir | FileCheck %s

// CHECK: memref.global "private" constant @t : memref<2x2xf32> = dense<
// CHECK: scf.for unsigned %{{.*}} step %arg5 : i32 {
// CHECK: scf.while (%arg7 = %arg3) : (f32) -> f32 {
// CHECK: init (%arg3) -> f32 {
// CHECK: %subview = memref.subview %arg0[%arg1, 0] [1, 4] [1, 1]
// CHECK: vector.transfer_write %arg4, %arg0[%arg1, %c0], %arg6 : vector<4xf32>, memref<?x4xf32>
memref.global "private" constant @t : memref<2x2xf32> = dense<[[1.0, 2.0],[3.0,4.0]]>
memref.global @u : memref<2xf32, 3> = uninitialized
func.func @f(%m: memref<?x4xf32>, %i: index, %c: i1, %x: f32, %v: vector<4xf32>, %k: i32, %b: vector<4xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = index.constant 1
  %t = arith.constant true
  %s = arith.select %c, %x, %x : f32
  %s2 = arith.select %b, %v, %v : vector<4xi1>, vector<4xf32>
  %e = index.cmp slt(%i, %c0)
  %q = arith.cmpf olt, %x, %x fastmath<fast> : f32
  %w = arith.addi %k, %k overflow<nsw> : i32
  %p = ub.poison : f32
  %r = scf.for %j = %c0 to %i step %c1 iter_args(%a = %x) -> f32 {
    scf.yield %a : f32
  }
  scf.for unsigned %j = %k to %k step %k : i32 {
  } {a}
  scf.if %c {} else {}
  %z:2 = scf.if %c -> (f32, f32) { scf.yield %x, %x : f32, f32 } else { scf.yield %x, %x : f32, f32 }
  %y = scf.while (%a = %x) : (f32) -> f32 { scf.condition(%c) %a : f32 } do { ^bb0(%d: f32): scf.yield %d : f32 }
  %u = scf.execute_region -> f32 { cf.switch %k : i32, [default: ^a, 1: ^b(%x : f32)]
  ^a: cf.cond_br %c, ^b(%x: f32), ^a
  ^b(%l : f32): scf.yield %l : f32 }
  scf.index_switch %i case 1 { scf.yield } default { }
  %n = scf.index_switch %i -> f32 case 1 { scf.yield %x : f32 } default { scf.yield %x : f32}
  scf.parallel (%a, %aa) = (%c0, %c0) to (%i, %i) step (%c1, %c1) { }
  %pr = scf.parallel (%a) = (%c0) to (%i) step (%c1) init (%x) -> f32 { scf.reduce(%x : f32) { ^bb0(%l: f32, %h: f32): scf.reduce.return %l : f32 } }
  %g = memref.generic_atomic_rmw %m[%i, %i] : memref<?x4xf32> { ^bb0(%l: f32): memref.atomic_yield %l : f32 }
  %g2 = memref.atomic_rmw addf %x, %m[%i, %i] : (f32, memref<?x4xf32>) -> f32
  %sv = memref.subview %m[%i, 0] [1, 4] [1, 1] : memref<?x4xf32> to memref<4xf32, strided<[1], offset: ?>>
  %rc = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1] : memref<?x4xf32> to memref<?xf32>
  %al = memref.alloca() : memref<f32>
  %gg = memref.get_global @t : memref<2x2xf32>
  %tr = vector.transfer_read %m[%i, %c0], %x {in_bounds = [true]} : memref<?x4xf32>, vector<4xf32>
  vector.transfer_write %v, %m[%i, %c0], %b : vector<4xf32>, memref<?x4xf32>
  %ex = vector.extract %v[%i] : f32 from vector<4xf32>
  %in = vector.insert %x, %v[1] : f32 into vector<4xf32>
  %sh = vector.shuffle %v, %v [0, 7] : vector<4xf32>, vector<4xf32>
  %te:4 = vector.to_elements %v : vector<4xf32>
  %fe = vector.from_elements %x, %x : vector<2xf32>
  %re = vector.reduction <add>, %v, %x : vector<4xf32> into f32
  %il = vector.interleave %v, %v : vector<4xf32> -> vector<8xf32>
  %ms = math.sqrt %x : f32
  return
}
