typedef struct Link { int value; struct Link *next; } Link;
typedef struct __attribute__((packed)) { char tag; int number; short rest; } Packed;
typedef struct { float3 point; char name[5]; long serial; } Record;

constant int primes[2][3] = {{2, 3, 5}, {7, 11, 13}};
constant Record records[] = {{(float3)(1, 2, 3), "abcd", 77}, {(float3)(4), "z", -1}};
constant int *constant second_row = primes[1];
global int counter = 40;

int total(Link *link) {
  int sum = 0;
  for (; link; link = link->next) sum = sum * 3 + link->value;
  return sum;
}

Record renamed(Record record, char first) {
  record.name[0] = first;
  return record;
}

kernel void called(global long *place, int value) { *place = value + 1; }

TEST() {
  START;
  Link third = {c >> 8, 0}, second = {b >> 8, &third}, first = {a >> 8, &second};
  I(total(id & 1 ? &first : &second));
  Packed packed[2] = {{1, a, 2}, {3, b, 4}};
  I(((char *)packed)[id % 14]); I(packed[id & 1].number);
  Record record = renamed(records[id & 1], a);
  I(record.name[0] + record.name[1]); I(record.serial); F(record.point.z);
  I(primes[id & 1][id % 3]); I(second_row[id % 3]); I(counter);
  switch (a & 7) {
    case 0: case 5: I(1); break;
    case 1: I(2);
    case 2: I(3); break;
    default: I(b / (c >> 20 | 1));
  }
  long sum = 0;
  for (uint i = 0; i < ((uint)a >> 24); i++) sum += (long)i * i;
  I(sum);
  int cells[40] = {0};
#pragma unroll 2
  for (int i = 0; i < (b & 31); i++) cells[i] = i ^ a;
  for (int i = 30; i > (c & 15); i--) cells[i] = cells[i - 1];
  I(cells[a & 31]); I(cells[20]);
  I((uint)a % ((uint)b >> 20 | 1)); I(a % 37); I(a >> (b & 31)); I(a < b != b < c);
  I((uint)a << 7 | (uint)a >> 25); I4(a4.wzyx + b4.xxyy); I(a4[b & 3]); I4(a4 > 0 ? a4 : b4);
  called(exact++, a >> 1);
  I(get_work_dim()); I(get_global_size(0)); I(get_local_id(0)); I(get_group_id(0));
  I(get_num_groups(0)); I(get_local_size(id % 3)); I(get_global_offset(0)); I(get_global_size(2));
  I(get_global_linear_id()); I(get_local_linear_id()); I(get_enqueued_local_size(0));
}
