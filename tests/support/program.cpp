// A little of everything that a front end emits, for the mutation test to edit.
typedef float Quad __attribute__((vector_size(16)));
typedef int Lanes __attribute__((vector_size(16)));
struct Big { long first; double rest[4]; char tag; };
struct Guard { ~Guard(); };
extern "C" int printf(const char *, ...);
int risky(int);
void fill(Big *, short);

thread_local int depth;
static const short table[4] = {3, 1, 4, 1};
const char *names[] = {"one", "two"};
int counter;
extern int tally __attribute__((alias("counter")));

inline Big make(short seed) { Big big; fill(&big, seed); return big; }
double total(Big big, unsigned char n) {
  double sum = 0;
  for (int i = 0; i < n; ++i) sum += big.rest[i & 3] * (float)table[i & 3];
  return sum;
}
int guarded(int x) {
  Guard guard;
  try { return risky(x) + make(x).tag; } catch (int code) { return code + depth; }
}
long pick(int key, long *cell) {
  switch (key) {
  case 1: return __atomic_fetch_add(cell, 2, __ATOMIC_ACQ_REL);
  case 7: return __sync_val_compare_and_swap(cell, 1, key);
  case 9: return printf("%s %ld", names[key & 1], (long)cell);
  }
  return __atomic_load_n(cell, __ATOMIC_ACQUIRE);
}
Quad blend(Quad a, Quad b, Lanes mask) {
  return __builtin_shufflevector(mask > 0 ? a : b, (Quad)mask, 0, 5, 2, 7) * a[1];
}
