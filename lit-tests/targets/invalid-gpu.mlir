// RUN: pytranslate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

gpu.module @a {
  llvm.func @k()
}
// expected-error @+1 {{give --module=a or --module=b}}
gpu.module @b {
  llvm.func @k()
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "code">]
  llvm.func @f(%n: i64) {
    // expected-error @+1 {{has async tokens}}
    %0 = gpu.launch_func async @b::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    llvm.return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "code">]
  llvm.func @f(%n: i64) {
    // expected-error @+1 {{refers to @c, which is not defined}}
    gpu.launch_func @c::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    llvm.return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    llvm.func @k()
  }
  llvm.func @f(%n: i64) {
    // expected-error @+1 {{to be marked 'gpu.kernel'}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    llvm.return
  }
}

// -----

module attributes {gpu.container_module} {
  // expected-warning @+1 {{--module=m}}
  gpu.module @m {
    llvm.func @k() attributes {gpu.kernel}
  }
  llvm.func @f(%n: i64) {
    // expected-error @+1 {{--gpu-module-to-binary}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    llvm.return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "code">]
  // expected-note @+1 {{it is here}}
  llvm.func @mgpuStreamCreate(i32)
  llvm.func @f(%n: i64) {
    // expected-error @+1 {{needs @mgpuStreamCreate to be}}
    gpu.launch_func @b::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    llvm.return
  }
}

// -----

llvm.func @f(%n: i64) {
  // expected-error @+1 {{'gpu.container_module'}}
  gpu.launch_func @b::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
  llvm.return
}

// -----

// expected-error @+1 {{has no object for the choice 1}}
gpu.binary @b <#gpu.select_object<1>> [#gpu.object<#nvvm.target, "code">]

// -----

// expected-note @+1 {{it is taken here}}
llvm.func @b_load()
// expected-error @+1 {{needs the name @b_load}}
gpu.binary @b [#gpu.object<#nvvm.target, "code">]
