#version 450
layout(local_size_x_id = 0, local_size_x = 4) in;
layout(std430, binding = 0) buffer Floats { float v[]; } b;
layout(constant_id = 1) const int COUNT = 3;
layout(constant_id = 2) const bool DOUBLED = false;
layout(constant_id = 3) const float GAIN = 1.5;
const uint MORE = uint(COUNT) + 2u;
const ivec2 PAIR = ivec2(COUNT * 2, 7);
const int PICKED = DOUBLED ? PAIR.yx.y : COUNT;
shared float tile[gl_WorkGroupSize.x];
void main() {
  uint i = gl_LocalInvocationID.x;
  float own[MORE];
  for (int k = 0; k < own.length(); k++) own[k] = b.v[k] * GAIN;
  tile[i] = own[MORE - 1u] + float(i);
  barrier();
  b.v[32 + i] = tile[tile.length() - 1 - int(i)] + float(PICKED + PAIR.x);
}
