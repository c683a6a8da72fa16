// Every builtin type, attribute and location, on ops of no dialect.
"x.types"() {
  scalars = [i0, i1, si8, ui64, i1000, index, none, f16, bf16, tf32, f32, f64, f80, f128, f8E5M2, f4E2M1FN],
  shaped = [vector<4xf32>, vector<2x[4]xi8>, vector<f32>, tensor<f32>, tensor<*xi8>, tensor<?x0x3xindex, "code">],
  memrefs = [memref<4xf32>, memref<?x4xi8, 3>, memref<*xf32>, memref<*xf32, 1 : i32>, memref<f32, "far">,
             memref<4x?xf32, strided<[?, 1], offset: ?>>, memref<2xf32, strided<[2]>, 1>,
             memref<2xf32, affine_map<(d0) -> (d0)>>, memref<2xf32, affine_map<(d0) -> (d0 * 2)>>],
  others = [complex<f32>, tuple<>, tuple<i1, tuple<f32>>, () -> (), (i1) -> (i1, i1), () -> (() -> i1),
            tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>,
            !x.plain, !x.with<"a", [b]>, !x<"odd one">]
} : () -> ()
"x.numbers"() {
  integers = [0, -1, 1 : i32, 255 : ui8, 255 : i8, -128 : si8, 7 : index, true, 1 : ui1, -1 : si1, 300 : i9,
              -9223372036854775808, 18446744073709551615 : ui64, -170141183460469231731687303715884105728 : i128,
              36893488147419103232 : i200],
  floats = [0.0, -0.0, 1.5, 0.1, 0.1 : f32, 1.0e300, 3.141592653589793, 1.0e-320, 123456789.0 : f32, 1234567.0,
            0x7FC00000 : f32, 0x7FF0000000000000 : f64, 0.1 : f16, 0.1 : bf16, 0.1 : f80, 0.1 : f128, 1.5 : f8E4M3FN,
            0.00012345678, 0.0012345678, 1.2345678e20],
  alone = 1, real = 2.0
} : () -> ()
"x.text"() {
  strings = ["", "a\"b\\c\n\t\00\FF", "typed" : i32], "odd name" = @"odd symbol", path = @a::@"b c"::@d, flag,
  nested = {a, b = {}, c = [unit, []]}, opaque = [#x.plain, #x.with<1, 2> : i32, #x<"odd one">],
  same = [distinct[7]<>, distinct[7]<>, distinct[3]<>, distinct[4]<"held">],
  maps = [affine_map<(d0, d1)[s0] -> (d0 + s0, d1 floordiv 2)>, affine_set<(d0) : (d0 - 1 >= 0)>]
} : () -> ()
"x.elements"() {
  dense = [dense<1> : tensor<1000000000xi32>, dense<[[1, -2], [3, 4]]> : tensor<2x2xi8>, dense<[true, false]> : vector<2xi1>,
           dense<true> : tensor<9xi1>, dense<> : tensor<0x2xf32>, dense<[1.5, 0x7FC00000]> : tensor<2xf32>,
           dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i16>>, dense<(1.0, 2.0)> : tensor<3xcomplex<f32>>,
           dense<[200, 1]> : tensor<2xui8>, dense<[-3, 2]> : tensor<2xi3>, dense<[5]> : tensor<1xindex>,
           dense<["a", "b"]> : tensor<2x!x.text>, dense<"s"> : tensor<2x2x!x.text>,
           dense<"0x5555555555555555555555555505"> : tensor<108xi1>, dense<[1.0, 2.0]> : tensor<2xf80>],
  sparse = [sparse<[[0, 1], [1, 0]], [1.0, 2.0]> : tensor<2x2xf32>, sparse<> : tensor<2xi32>, sparse<0, 3> : tensor<4xi8>],
  arrays = [array<i32>, array<i1: true, false>, array<i8: -1, 2>, array<f32: 0.5>, array<i64: 1, 2>],
  stored = [dense_resource<second> : tensor<2xi16>, dense_resource<first> : tensor<1xi64>, dense_resource<__elided__> : tensor<1xi8>]
} : () -> ()
%pair:2, %one = "x.results"() <{kept = 1}> {at = loc("attribute":1:2)} : () -> (i1, i8, f32) loc("f":1:2 to :9)
"x.regions"(%pair#1, %one) ({
^entry(%a: i1 loc("argument"), %b: i8):
  "x.branch"(%late, %a)[^next, ^next] : (i32, i1) -> () loc("f":1:2 to 3:4)
^dead:
  "x.end"() : () -> () loc(callsite("callee"("f":5:6) at fused["g":1:1, "h":2:2]))
^next(%c: f32):
  "x.end"(%pair#0) ({}, {^empty:}) : (i1) -> () loc(fused<"why">["g":1:1])
}) : (i8, f32) -> () loc(unknown)
%late = "x.late"() : () -> i32 loc("only line":7)
%cast = builtin.unrealized_conversion_cast %late : i32 to i64 {note}
module @inner attributes {x.note = 1} {
  func.func private @declared(i32 {x.a}, f32) -> (i32 {x.b}, () -> ())
  func.func @defined(%x: i32 {x.a = 1}) -> i32 attributes {x.c} {
    %f = constant @defined : (i32) -> i32
    %g = constant @defined : (i32) -> i32
    %r = call_indirect %f(%x) : (i32) -> i32
    %s = call @defined(%r) : (i32) -> i32
    return %s : i32
  }
}
module {}

{-# dialect_resources: {builtin: {first: "0x100000000100000000000000", second: "0x0200000001000200", unused: "0x0100000001"}} #-}
