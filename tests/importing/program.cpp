extern "C" int printf(const char *, ...);

struct Shape {
  static int made;
  Shape() { ++made; }
  virtual ~Shape() {}
  virtual int area() const = 0;
};
int Shape::made;

template <int Side> struct Square : Shape {
  int area() const override { return Side * Side; }
};

struct Strip : Shape {
  int cells[5] = {1, 2, 3, 4, 5};
  int area() const override {
    int sum = 0;
    for (int cell : cells) sum += cell;
    return sum;
  }
};

__attribute__((noinline)) void fail(int code) {
  if (code) throw code;
}

thread_local volatile long start = 27;

int steps(long n) {
  static void *const next[] = {&&even, &&odd};
  int count = 0;
again:
  if (n == 1) return count;
  ++count;
  goto *next[n & 1];
even:
  n /= 2;
  goto again;
odd:
  n = 3 * n + 1;
  goto again;
}

int main() {
  Shape *shapes[] = {new Square<3>, new Square<4>, new Strip};
  int total = 0;
  for (Shape *shape : shapes) {
    total += shape->area();
    delete shape;
  }
  printf("area %d of %d shapes\n", total, Shape::made);
  try {
    fail(7);
  } catch (int code) {
    printf("caught %d\n", code);
  }
  printf("steps %d\n", steps(start));
}
