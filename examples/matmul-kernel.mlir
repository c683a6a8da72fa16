// C = A * B for 32 x 32 matrices, in tiles of 8 x 8 that a workgroup shares.
gpu.module @kernels {
  gpu.func @matmul(%a: memref<32x32xf32>, %b: memref<32x32xf32>, %c: memref<32x32xf32>)
      workgroup(%tile_a: memref<8x8xf32, #gpu.address_space<workgroup>>,
                %tile_b: memref<8x8xf32, #gpu.address_space<workgroup>>)
      kernel attributes {known_block_size = array<i32: 8, 8, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c32 = arith.constant 32 : index
    %zero = arith.constant 0.0 : f32
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %column = gpu.global_id x
    %row = gpu.global_id y
    %sum = scf.for %start = %c0 to %c32 step %c8 iter_args(%so_far = %zero) -> (f32) {
      %a_column = arith.addi %start, %x : index
      %b_row = arith.addi %start, %y : index
      %from_a = memref.load %a[%row, %a_column] : memref<32x32xf32>
      %from_b = memref.load %b[%b_row, %column] : memref<32x32xf32>
      memref.store %from_a, %tile_a[%y, %x] : memref<8x8xf32, #gpu.address_space<workgroup>>
      memref.store %from_b, %tile_b[%y, %x] : memref<8x8xf32, #gpu.address_space<workgroup>>
      gpu.barrier
      %next = scf.for %k = %c0 to %c8 step %c1 iter_args(%partial = %so_far) -> (f32) {
        %left = memref.load %tile_a[%y, %k] : memref<8x8xf32, #gpu.address_space<workgroup>>
        %right = memref.load %tile_b[%k, %x] : memref<8x8xf32, #gpu.address_space<workgroup>>
        %added = math.fma %left, %right, %partial : f32
        scf.yield %added : f32
      }
      gpu.barrier
      scf.yield %next : f32
    }
    memref.store %sum, %c[%row, %column] : memref<32x32xf32>
    gpu.return
  }
}
