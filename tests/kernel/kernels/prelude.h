// Each work-item reads a few random numbers, and records results in its own row of each output.
#define ROW 512
#define TEST(...) kernel void test(global const int *ints, global const float *floats, \
    global long *exact, global float *close, global int *shared __VA_OPT__(,) __VA_ARGS__)
#define START \
  size_t id = get_global_id(0); \
  exact += id * ROW; \
  close += id * ROW; \
  int a = ints[id * 16], b = ints[id * 16 + 1], c = ints[id * 16 + 2]; \
  float x = floats[id * 16], y = floats[id * 16 + 1], z = floats[id * 16 + 2]; \
  int4 a4 = vload4(id * 4, ints), b4 = vload4(id * 4 + 1, ints); \
  float4 x4 = vload4(id * 4, floats), y4 = vload4(id * 4 + 1, floats)
#define I(value) (*exact++ = (long)(value))
#define F(value) (*close++ = (float)(value))
#define I4(value) (vstore4(convert_long4(value), 0, exact), exact += 4)
#define F4(value) (vstore4(convert_float4(value), 0, close), close += 4)
