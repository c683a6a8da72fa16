#version 460
#extension GL_ARB_shader_clock : require
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 2) in;
struct Item { float a; ivec2 b; };
layout(buffer_reference, std430) buffer Points { vec3 at[]; };
layout(binding = 0) buffer All {
  Item items[2]; mat2 m[2]; float f; uint64_t big; int i; uint u; dvec2 d; f16vec2 h; u8vec4 q; bool flag; Points points;
} b;
layout(binding = 1, r32i) uniform iimage2D counts;
layout(binding = 2, rgba8ui) uniform readonly uimageBuffer texels;
layout(binding = 3, r32f) uniform image2DMSArray samples;
float both(Points p, restrict Points q) { return p.at[0].x + q.at[1].y; }
void main() {
  bool c = b.flag;
  Item x = b.items[0], y = b.items[1];
  mat2 m = b.m[0], n = b.m[1];
  b.items[0] = c ? x : y;
  b.m[0] = c ? m : n;
  atomicAdd(b.f, 1.0);
  atomicAdd(b.big, 1ul);
  atomicExchange(b.i, 2);
  b.d = sqrt(b.d) + normalize(b.d) + ldexp(b.d, ivec2(1)) + reflect(b.d, b.d) + distance(b.d, b.d);
  b.h = sin(b.h) * b.h.yx;
  b.q += u8vec4(1);
  b.u = pack32(b.q) + uint(b.big >> 3) + uint(int8_t(b.i)) - b.u + clock2x32ARB().x;
  b.big = uint64_t(b.i) + uint64_t(b.u) + uint64_t(b.points);
  b.f += both(b.points, Points(b.big));
  imageAtomicCompSwap(counts, ivec2(0), 1, 2);
  b.u += imageLoad(texels, 3).x + uint(imageSize(texels));
  imageStore(samples, ivec3(0), 1, imageLoad(samples, ivec3(1), 2));
}
