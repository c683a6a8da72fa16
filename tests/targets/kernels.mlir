// Kernels for mlir-opt to lower: shared memory, barriers, shuffles, atomics, maths and printing.
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @saxpy(%a: f32, %x: memref<?xf32>, %y: memref<?xf32>) kernel attributes {known_block_size = array<i32: 128, 1, 1>} {
      %c0 = arith.constant 0 : index
      %thread = gpu.thread_id x
      %block = gpu.block_id x
      %size = gpu.block_dim x
      %blocks = gpu.grid_dim x
      %base = arith.muli %block, %size : index
      %first = arith.addi %base, %thread : index
      %step = arith.muli %blocks, %size : index
      %count = memref.dim %x, %c0 : memref<?xf32>
      scf.for %i = %first to %count step %step {
        %xi = memref.load %x[%i] : memref<?xf32>
        %yi = memref.load %y[%i] : memref<?xf32>
        %sum = math.fma %a, %xi, %yi : f32
        %soft = math.tanh %sum : f32
        memref.store %soft, %y[%i] : memref<?xf32>
      }
      gpu.return
    }
    gpu.func @reduce(%in: memref<256xf32>, %out: memref<1xf32>) workgroup(%tile: memref<256xf32, #gpu.address_space<workgroup>>) private(%own: memref<4xf32, #gpu.address_space<private>>) kernel {
      %c0 = arith.constant 0 : index
      %c255 = arith.constant 255 : index
      %offset = arith.constant 16 : i32
      %width = arith.constant 32 : i32
      %thread = gpu.thread_id y upper_bound 256
      %lane = gpu.lane_id
      %mine = memref.load %in[%thread] : memref<256xf32>
      memref.store %mine, %tile[%thread] : memref<256xf32, #gpu.address_space<workgroup>>
      memref.store %mine, %own[%lane] : memref<4xf32, #gpu.address_space<private>>
      gpu.barrier
      %mirror = arith.subi %c255, %thread : index
      %other = memref.load %tile[%mirror] : memref<256xf32, #gpu.address_space<workgroup>>
      %moved, %valid = gpu.shuffle xor %other, %offset, %width : f32
      %kept = arith.select %valid, %moved, %mine : f32
      %old = memref.atomic_rmw addf %kept, %out[%c0] : (f32, memref<1xf32>) -> f32
      gpu.printf "before: %f\n", %old : f32
      gpu.return
    }
  }
  func.func @main(%a: f32, %x: memref<?xf32>, %n: index) {
    gpu.launch_func @kernels::@saxpy blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%a : f32, %x : memref<?xf32>, %x : memref<?xf32>)
    return
  }
}
