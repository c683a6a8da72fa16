#version 450
layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer Floats { float v[]; } b;
layout(std430, binding = 1) buffer Words { uint n[]; } w;
struct Item { vec2 at; int weight[2]; mat2 turn; };
layout(push_constant) uniform Push { float scale; int shift; } push;
const Item first = Item(vec2(1, 2), int[2](3, 4), mat2(1, 2, 3, 4));
const float table[4] = float[4](0.5, 1.5, 2.5, 3.5);
Item kept = first;
float total = 2.0;
shared Item items[8];
shared uint counter;
void turn(inout Item item, out float size, const in int by) {
  item.at = item.turn * item.at + float(item.weight[by & 1]);
  size = length(item.at);
}
void main() {
  uint i = gl_LocalInvocationIndex;
  if (i == 0u) counter = 0u;
  items[i] = kept;
  items[i].at.x = b.v[i];
  memoryBarrierShared();
  barrier();
  Item mine = items[(i + 1u) % gl_WorkGroupSize.x];
  float size;
  turn(mine, size, push.shift);
  atomicAdd(counter, i);
  atomicMax(w.n[40], i * 1000u);
  atomicCompSwap(w.n[i], w.n[i], 7u);
  barrier();
  precise float exact = size * push.scale + table[i & 3u];
  total += exact + float(counter) + float(b.v.length()) + float(mine == first);
  b.v[32 + i] = total;
}
