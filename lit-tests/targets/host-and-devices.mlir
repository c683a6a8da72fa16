// RUN: pytranslate --mlir-to-llvmir %s -o %t 2>&1 | FileCheck %s --check-prefix=WARNING
// RUN: FileCheck %s --check-prefix=HOST < %t
// RUN: pytranslate --mlir-to-llvmir --module=amd %s 2>&1 | FileCheck %s --check-prefix=AMD
// RUN: not pytranslate --mlir-to-llvmir --module=intel %s 2>&1 | FileCheck %s --check-prefix=NONE

// WARNING: warning: only the host's code is translated; for a device module, give --module=cuda or --module=amd
// HOST-NOT: kernel
// HOST: define void @main()
// HOST-NOT: kernel
// AMD-NOT: {{main|warning|ptx}}
// AMD: define amdgpu_kernel void @k()
// AMD-NEXT: fence syncscope("workgroup") release
// AMD-NEXT: call void @llvm.amdgcn.s.barrier()
// AMD-NEXT: fence syncscope("workgroup") acquire
// AMD-NOT: {{main|ptx}}
// NONE: error: the input has no module named 'intel'; give --module=cuda or --module=amd
llvm.func @main() {
  llvm.return
}
gpu.module @cuda {
  llvm.func @k() attributes {nvvm.kernel} {
    nvvm.barrier0
    llvm.return
  }
}
gpu.module @amd {
  llvm.func @k() attributes {rocdl.kernel} {
    rocdl.barrier
    llvm.return
  }
}
