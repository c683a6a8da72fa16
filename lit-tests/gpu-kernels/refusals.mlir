// RUN: pytranslate --mlir-to-spirv --target-env=vulkan1.0 --split-input-file --verify-diagnostics %s

gpu.module @m {
  gpu.func @k() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    // expected-error @+1 {{uses 'i64', which needs the capability Int64}}
    %0 = arith.constant 1 : i64
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%x: f32) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    // expected-error @+1 {{needs the capability GroupNonUniformArithmetic}}
    %0 = gpu.subgroup_reduce add %x : (f32) -> f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    // expected-error @+1 {{has the index 4294967296, which needs --index-width=64}}
    %0 = arith.constant 4294967296 : index
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @+1 {{needs a workgroup size for Vulkan}}
  gpu.func @k() kernel {
    gpu.return
  }
}

// -----

gpu.module @m {
  func.func @again() {
    // expected-error @+1 {{SPIR-V has no recursion}}
    call @again() : () -> ()
    return
  }
  gpu.func @k() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    func.call @again() : () -> ()
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%p: i1, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    // expected-error @+1 {{would choose a 'memref<4xf32>' at run time}}
    %0 = arith.select %p, %a, %b : memref<4xf32>
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%a: memref<f32, #spirv.storage_class<Uniform>>, %x: f32) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    // expected-error @+1 {{writes to Uniform memory, which is read-only}}
    memref.store %x, %a[] : memref<f32, #spirv.storage_class<Uniform>>
    gpu.return
  }
}
