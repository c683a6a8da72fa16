// What flang never writes. Each call of @show says what it prints.
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global internal constant @format("%d\0A\00")
// How many copies have been made and not yet destroyed.
llvm.mlir.global internal @alive(0 : i32) : i32

// Prints a counter, and resets it.
llvm.func @show(%counter: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %value = llvm.load %counter : !llvm.ptr -> i32
  llvm.call @printf(%format, %value) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.store %zero, %counter : i32, !llvm.ptr
  llvm.return
}

llvm.func @add(%counter: !llvm.ptr, %amount: i32) {
  llvm.atomicrmw add %counter, %amount monotonic : !llvm.ptr, i32
  llvm.return
}

llvm.func @count(%change: i32) {
  %alive = llvm.mlir.addressof @alive : !llvm.ptr
  llvm.call @add(%alive, %change) : (!llvm.ptr, i32) -> ()
  llvm.return
}

omp.declare_reduction @sum : i32 init {
^bb0(%original: i32):
  %one = llvm.mlir.constant(1 : i32) : i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  llvm.call @count(%one) : (i32) -> ()
  omp.yield(%zero : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  %sum = llvm.add %a, %b : i32
  omp.yield(%sum : i32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  %amount = llvm.load %b : !llvm.ptr -> i32
  llvm.call @add(%a, %amount) : (!llvm.ptr, i32) -> ()
  omp.yield
} cleanup {
^bb0(%copy: i32):
  %less = llvm.mlir.constant(-1 : i32) : i32
  llvm.call @count(%less) : (i32) -> ()
  omp.yield
}

omp.private {type = firstprivate} @counted : i32 copy {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.call @count(%one) : (i32) -> ()
  %value = llvm.load %original : !llvm.ptr -> i32
  llvm.store %value, %copy : i32, !llvm.ptr
  omp.yield(%copy : !llvm.ptr)
} dealloc {
^bb0(%copy: !llvm.ptr):
  %less = llvm.mlir.constant(-1 : i32) : i32
  llvm.call @count(%less) : (i32) -> ()
  omp.yield
}

omp.private {type = firstprivate} @doubled : i32 copy {
^bb0(%original: i32, %copy: i32):
  %twice = llvm.add %original, %original : i32
  omp.yield(%twice : i32)
}

llvm.func @nests(%total: !llvm.ptr, %zero: i32, %one: i32, %ten: i32) {
  %down = llvm.mlir.constant(-3 : i32) : i32
  omp.parallel {
    // Without `inclusive`: i is 10, 7, 4, 1, and only it is shared out.
    omp.wsloop reduction(@sum %total -> %sum : !llvm.ptr) {
      omp.loop_nest (%i, %j) : i32 = (%ten, %zero) to (%zero, %ten) step (%down, %one) {
        %product = llvm.mul %i, %j : i32
        llvm.call @add(%sum, %product) : (!llvm.ptr, i32) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%total) : (!llvm.ptr) -> ()  // prints 990
  omp.parallel {
    omp.wsloop nowait schedule(dynamic) reduction(@sum %total -> %sum : !llvm.ptr) {
      omp.loop_nest (%i, %j, %k) : i32 = (%one, %ten, %zero) to (%ten, %zero, %one) inclusive
          step (%one, %down, %one) collapse(2) tiles(4, 3) {
        %product = llvm.mul %i, %j : i32
        %value = llvm.add %product, %k : i32
        llvm.call @add(%sum, %value) : (!llvm.ptr, i32) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%total) : (!llvm.ptr) -> ()  // prints 2460
  %cli = omp.new_cli
  %grid = omp.new_cli
  %tile = omp.new_cli
  %many = llvm.mlir.constant(200 : i8) : i8
  omp.canonical_loop(%cli) %i : i8 in range(%many) {
    %wide = llvm.zext %i : i8 to i32
    llvm.call @add(%total, %wide) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  %size = llvm.mlir.constant(7 : i8) : i8
  omp.tile (%grid, %tile) <- (%cli) sizes(%size : i8)
  omp.unroll_heuristic(%tile)
  llvm.call @show(%total) : (!llvm.ptr) -> ()  // prints 19900
  llvm.return
}

// Each iteration folds its number into %total, so any other order gives another result.
llvm.func @fold(%total: !llvm.ptr, %number: i32) {
  %three = llvm.mlir.constant(3 : i32) : i32
  %before = llvm.load %total : !llvm.ptr -> i32
  %scaled = llvm.mul %before, %three : i32
  %after = llvm.add %scaled, %number : i32
  llvm.store %after, %total : i32, !llvm.ptr
  llvm.return
}

llvm.func @doacross(%total: !llvm.ptr, %zero: i32, %one: i32, %ten: i32) {
  omp.parallel {
    omp.wsloop ordered(1) schedule(static = %one : i32) {
      omp.loop_nest (%i) : i32 = (%one) to (%ten) step (%one) {
        %previous = llvm.sub %i, %one : i32
        omp.ordered depend_type(dependsink) depend_vec(%previous : i32) {doacross_num_loops = 1}
        llvm.call @fold(%total, %i) : (!llvm.ptr, i32) -> ()
        omp.ordered depend_type(dependsource) depend_vec(%i : i32) {doacross_num_loops = 1}
        omp.yield
      }
    }
    omp.single {
      llvm.call @show(%total) : (!llvm.ptr) -> ()  // prints 14757
      omp.terminator
    }
    // The second loop of the dependences is not part of the nest.
    omp.wsloop ordered(2) schedule(dynamic) {
      omp.loop_nest (%i) : i32 = (%one) to (%ten) step (%one) {
        %previous = llvm.sub %i, %one : i32
        omp.ordered depend_type(dependsink) depend_vec(%previous, %zero, %i, %zero : i32, i32, i32, i32) {doacross_num_loops = 2}
        omp.ordered depend_type(dependsource) depend_vec(%i, %zero : i32, i32) {doacross_num_loops = 2}
        llvm.call @fold(%total, %i) : (!llvm.ptr, i32) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%total) : (!llvm.ptr) -> ()  // prints 14757
  llvm.return
}

llvm.func @copies(%total: !llvm.ptr, %zero: i32, %one: i32, %ten: i32) {
  %five = llvm.mlir.constant(5 : i32) : i32
  %cell = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %five, %cell : i32, !llvm.ptr
  omp.parallel private(@counted %cell -> %mine, @doubled %ten -> %twenty : !llvm.ptr, i32) {
    omp.single {
      omp.task private(@counted %mine -> %kept, @doubled %twenty -> %forty : !llvm.ptr, i32) {
        %value = llvm.load %kept : !llvm.ptr -> i32
        %product = llvm.mul %value, %forty : i32
        llvm.call @add(%total, %product) : (!llvm.ptr, i32) -> ()
        omp.terminator
      }
      omp.taskwait
      llvm.call @show(%total) : (!llvm.ptr) -> ()  // prints 200
      omp.taskloop num_tasks(strict, %five : i32) private(@counted %mine -> %kept : !llvm.ptr) {
        omp.simd {
          omp.loop_nest (%i, %j) : i32 = (%zero, %zero) to (%ten, %five) step (%one, %one) collapse(2) {
            %value = llvm.load %kept : !llvm.ptr -> i32
            %product = llvm.mul %i, %j : i32
            %term = llvm.add %product, %value : i32
            llvm.call @add(%total, %term) : (!llvm.ptr, i32) -> ()
            omp.yield
          }
        } {omp.composite}
      } {omp.composite}
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%total) : (!llvm.ptr) -> ()  // prints 700
  %from = omp.map.info var_ptr(%total : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  %to = omp.map.info var_ptr(%cell : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%from -> %result, %to -> %mapped : !llvm.ptr, !llvm.ptr)
      private(@counted %cell -> %own [map_idx=1] : !llvm.ptr) {
    %value = llvm.load %own : !llvm.ptr -> i32
    %square = llvm.mul %value, %value : i32
    llvm.store %square, %own : i32, !llvm.ptr
    llvm.store %square, %result : i32, !llvm.ptr
    omp.terminator
  }
  llvm.call @show(%total) : (!llvm.ptr) -> ()  // prints 25
  llvm.call @show(%cell) : (!llvm.ptr) -> ()  // prints 5
  llvm.return
}

llvm.func @linear_float(%total: !llvm.ptr, %zero: i32, %one: i32, %ten: i32) {
  %start = llvm.mlir.constant(2.0 : f64) : f64
  %cell = llvm.alloca %one x f64 {alignment = 64} : (i32) -> !llvm.ptr
  %pointer = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %start, %cell : f64, !llvm.ptr
  llvm.store %cell, %pointer : !llvm.ptr, !llvm.ptr
  omp.simd aligned(%pointer : !llvm.ptr -> 64) linear(%cell = %ten : !llvm.ptr) order(concurrent) {
    omp.loop_nest (%i) : i32 = (%zero) to (%ten) step (%one) {
      %value = llvm.load %cell : !llvm.ptr -> f64
      %whole = llvm.fptosi %value : f64 to i32
      llvm.call @add(%total, %whole) : (!llvm.ptr, i32) -> ()
      omp.yield
    }
  } {linear_var_types = [f64]}
  llvm.call @show(%total) : (!llvm.ptr) -> ()  // prints 470
  llvm.return
}

llvm.func @main() -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %ten = llvm.mlir.constant(10 : i32) : i32
  %total = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %zero, %total : i32, !llvm.ptr
  llvm.call @nests(%total, %zero, %one, %ten) : (!llvm.ptr, i32, i32, i32) -> ()
  llvm.call @doacross(%total, %zero, %one, %ten) : (!llvm.ptr, i32, i32, i32) -> ()
  llvm.call @copies(%total, %zero, %one, %ten) : (!llvm.ptr, i32, i32, i32) -> ()
  llvm.call @linear_float(%total, %zero, %one, %ten) : (!llvm.ptr, i32, i32, i32) -> ()
  %alive = llvm.mlir.addressof @alive : !llvm.ptr
  llvm.call @show(%alive) : (!llvm.ptr) -> ()  // prints 0
  llvm.return %zero : i32
}
