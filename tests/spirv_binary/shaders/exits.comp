#version 450
layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer Floats { float v[]; } b;
layout(std430, binding = 1) buffer Words { uint n[]; } w;
float search(uint i) {
  for (int a = 0; a < 5; a++) {
    if (b.v[a + i] < -2.5) { w.n[i] += 1u; continue; }
    for (uint c = 0u; c < 4u && b.v[c] < 9.0; c++) {
      if (b.v[a + c + i] > 2.0) {
        if (c == 1u) { w.n[i] += 10u; break; }
        else if (c == 2u) return b.v[a] + float(c);
        w.n[i] ^= 5u;
        continue;
      }
      w.n[i] += c;
    }
    if (w.n[i] % 7u == 0u) break;
  }
  return -1.0;
}
void main() {
  uint i = gl_GlobalInvocationID.x;
  float sum = search(i);
  int k = 0;
  do {
    switch ((int(i) + k) % 6) {
      case 0: sum += 1.0;
      case 1: sum *= 2.0; break;
      case 2: if (sum > 1.0) { sum -= 0.5; continue; } sum += 3.0;
      default: if (sum < 0.0) { sum = -sum; break; } sum += 7.0; break;
      case 4: case -1: while (true) { sum += 1.5; if (sum > 4.0) break; }
    }
    sum += 0.25;
  } while (++k < 4 && sum < (i > 3u ? b.v[k] + 30.0 : 20.0));
  for (;;) {
    if (sum > 3.0) { b.v[40 + i] += sum; } else { sum += 2.0; continue; }
    b.v[40 + i] *= 2.0;
    break;
  }
  b.v[32 + i] = sum;
}
