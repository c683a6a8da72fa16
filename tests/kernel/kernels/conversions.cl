TEST() {
  START;
  I(convert_char(a)); I(convert_char_sat(a >> 23)); I(convert_uchar_sat(a >> 22));
  I(convert_short_sat((uint)a >> 16)); I(convert_ushort_sat((uint)a >> 15));
  I(convert_uint_sat(a)); I(convert_int_sat((uint)a)); I(convert_ulong_sat(a)); I(convert_uint(a));
  I(convert_long((uint)a)); I(convert_ulong(a)); I(convert_long_sat((uint)a));
  I(convert_int(x)); I(convert_int_rte(x)); I(convert_int_rtp(x)); I(convert_int_rtn(x));
  I(convert_uchar_sat_rte(x * 99)); I(convert_char_sat(x * 99)); I4(convert_short4_sat_rtp(x4));
  I(as_int(convert_float(a))); I(as_int(convert_float((uint)a))); I(as_int(convert_float_rtz(a)));
  I(as_int(convert_float_rtp((double)x * y))); I(as_int(convert_float_rtn((double)x * y)));
  I4(convert_uchar4(a4)); I4(as_uchar4(a)); I(as_long(a4.xy)); F((double)a); F4(convert_float4(a4));

  ushort halves[8];
  half *stored = (half *)halves;
  vstore_half(x, 0, stored); vstore_half_rtz(x, 1, stored); vstore_half2_rtp(y4.xy, 1, stored);
  vstore_half4(x4, 1, stored);
  for (int i = 0; i < 8; i++) I(halves[i]);
  F(vload_half(1, stored)); F4(vload_half4(1, stored)); F(vload_half3(1, stored).z);
  int3 three = vload3(id, ints);
  I(three.z); I(vload8(id, ints).s7); I(vload16(id, (global const uchar *)ints).sd);
  int words[8] = {0};
  vstore3(three, 1, words);
  I(words[5]); I(words[6]); prefetch(ints, 4);
}
