TEST() {
  START;
  float whole;
  int power;
  int4 powers;
  F(sqrt(fabs(x))); F(sin(x)); F(exp2(y)); F(log(fabs(x))); F(atan2(x, y)); F(hypot(x, y));
  F(floor(x)); F(rint(y)); F(round(x)); F(copysign(x, y)); F(fmod(x, y)); F(fdim(x, y));
  F(fma(x, y, z)); F(mad(x, y, z)); F(x * y + z); F(-x / y); F(pown(x, a & 3)); F(maxmag(x, y));
  F(fract(x, &whole)); F(whole); F(modf(y, &whole)); F(whole); F(frexp(x, &power)); I(power);
  F(remquo(x, y, &power)); I(power & 7); F4(frexp(x4, &powers)); I4(powers); I(ilogb(x));
  F4(fmax(x4, y)); F4(ldexp(x4, a & 7)); F4(clamp(x4, -1.0f, 2.0f)); F4(mix(x4, y4, 0.25f));
  F4(step(y, x4)); F4(smoothstep(-1.0f, 2.0f, x4)); F4(min(x4, y4)); F(max(x, y)); F(sign(x));
  F(dot(x4, y4)); F(dot(x, y)); F4(cross(x4, y4)); F(length(x4)); F4(normalize(y4));
  F(distance(x4.xyz, y4.xyz)); F(native_divide(x, y)); F(half_recip(x)); F(degrees(x));
  F(sqrt(fabs((double)x)) * (double)y); I(isnan(nan(1u)));

  I(abs(a)); I(abs((uint)a)); I(abs_diff(a, b)); I(abs_diff((uint)a, (uint)b));
  I(add_sat(a, b)); I(add_sat((uint)a, (uint)b)); I(sub_sat((char)a, (char)b));
  I(sub_sat((uchar)a, (uchar)b)); I(hadd(a, b)); I(rhadd((uint)a, (uint)b)); I(clz(a >> 9));
  I(ctz(a << 3)); I(popcount(a)); I(rotate(a, b)); I(mul_hi(a, b)); I(mul_hi((uint)a, (uint)b));
  I(mad_hi(a, b, c)); I(mad_sat((short)a, (short)b, (short)c)); I(mul24(a >> 20, b >> 20));
  I(upsample((short)a, (ushort)b)); I(upsample((uchar)a, (uchar)b)); I(min(a, b));
  I(max((uint)a, (uint)b)); I4(max(a4, b)); I4(min(as_uint4(a4), (uint)b)); I4(clamp(a4, -9, 9));

  float odd = id == 0 ? NAN : id == 1 ? INFINITY : id == 2 ? y : x;
  I(isequal(odd, y)); I(isnotequal(odd, y)); I(isless(odd, y)); I(islessgreater(odd, y));
  I(isordered(odd, y)); I(isunordered(odd, y)); I(isfinite(odd)); I(isinf(odd)); I(isnormal(odd));
  I(signbit(x)); I4(signbit(x4)); I4(isgreaterequal(x4, y4)); I4(x4 < y4); I(odd != y);
  I(any(a4)); I(all(a4.xy)); I(any(a)); I(bitselect(a, b, c)); I(select(a, b, c & 1));
  F4(select(x4, y4, a4)); I4(shuffle(a4, as_uint4(b4))); F4(shuffle2(x4, y4, as_uint4(a4)));
}
