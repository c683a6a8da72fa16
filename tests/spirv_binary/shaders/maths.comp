#version 450
layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer Floats { float v[]; } b;
layout(std430, binding = 1) buffer Words { uint n[]; } w;
void main() {
  uint i = gl_GlobalInvocationID.x;
  float x = b.v[i], y = abs(b.v[i + 1]) + 0.5, f = fract(x), whole;
  vec3 p = vec3(x, y, f), q = normalize(vec3(y, 1.0, x));
  int e, k = int(x * 10.0);
  float s = round(x) + roundEven(x) + trunc(x) + sign(x) + floor(x) + ceil(x) + radians(x) + degrees(x);
  s += sin(x) + cos(x) + tan(f) + asin(f) + acos(f) + atan(x) + atan(x, y);
  s += sinh(f) + cosh(f) + tanh(x) + asinh(x) + acosh(y + 1.0) + atanh(f * 0.5);
  s += pow(y, f) + exp(f) + log(y) + exp2(f) + log2(y) + sqrt(y) + inversesqrt(y) + mod(x, y);
  s += modf(x, whole) + whole + frexp(y, e) + ldexp(f, e) + fma(x, y, f);
  s += min(x, y) + max(x, y) + clamp(x, 0.0, 1.0) + mix(x, y, f) + step(x, y) + smoothstep(-4.0, 4.0, x);
  s += length(p) + distance(p, q) + dot(cross(p, q), faceforward(p, q, p) + reflect(p, q) + refract(q, q, 0.5));
  mat3 m = outerProduct(p, q) + mat3(20.0);
  s += determinant(m) + (inverse(m) * transpose(m) * p).y + (q * matrixCompMult(m, m) * 2.0).z;
  s += float(any(lessThan(p, q))) + float(all(not(equal(p, q)))) + float(isnan(x) || isinf(y));
  s += mix(p, q, greaterThan(p, q)).zyx[i % 3u];
  uint u = w.n[i], carry, high, low;
  uint t = packSnorm4x8(p.xyzx) ^ packUnorm4x8(p.xyzy) ^ packSnorm2x16(p.xy) ^ packUnorm2x16(q.xy) ^ packHalf2x16(p.zy);
  s += unpackSnorm4x8(u).x + unpackUnorm4x8(u).y + unpackSnorm2x16(u).x + unpackUnorm2x16(u).x + unpackHalf2x16(u & 0x3fffu).x;
  t += uint(abs(k) + sign(k) + min(k, 3) + max(k, 3) + clamp(k, -2, 2) + findLSB(k) + findMSB(k) + findMSB(u) + findLSB(u));
  t += min(u, 3u) + max(u, 9u) + clamp(u, 2u, 50u) + uint(bitCount(u)) + bitfieldReverse(u);
  t += bitfieldExtract(u, 1, 3) + bitfieldInsert(u, t, 2, 4) + uint(bitfieldExtract(k, 1, 3)) + uaddCarry(u, t, carry);
  t += carry + usubBorrow(u, t, carry) + (u << 2) + uint(k >> 1u) + uint(k % 3) + floatBitsToUint(x);
  umulExtended(t, u, high, low);
  imulExtended(k, k, e, k);
  t++;
  uvec2 halves = unpackDouble2x32(double(x) * 3.0lf);
  w.n[32 + i] = t + high + low + halves.y + uint(packDouble2x32(halves) > 0.0lf) + uint(e + k);
  b.v[32 + i] = s;
}
