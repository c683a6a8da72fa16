TEST() {
  START;
  I(a); F(x);
  if (id == 3) printf("%d %s %.3f %v4hld %#lx %c\n", a, "text", x, a4, (long)b * 99, 'q');
}
