TEST() {
  START;
  local int tile[8], sum;
  local atomic_int newer;
  size_t lane = get_local_id(0);
  event_t copied = async_work_group_copy(tile, ints + get_group_id(0) * 8, 8, 0);
  wait_group_events(1, &copied);
  I(tile[7 - lane]);
  barrier(CLK_LOCAL_MEM_FENCE);
  copied = async_work_group_strided_copy(tile, ints, 8, 3, 0);
  wait_group_events(1, &copied);
  I(tile[lane]);
  if (lane == 0) sum = 0, atomic_init(&newer, 5);
  work_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
  atomic_add(&sum, a >> 8);
  atomic_fetch_xor_explicit(&newer, b, memory_order_relaxed, memory_scope_work_group);
  barrier(CLK_LOCAL_MEM_FENCE);
  I(sum); I(atomic_load(&newer));
  mem_fence(CLK_GLOBAL_MEM_FENCE);
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acq_rel, memory_scope_device);

  atomic_inc(shared); atomic_dec(shared + 1); atomic_sub(shared + 2, a >> 8);
  atomic_min(shared + 3, a); atomic_max(shared + 4, a); atomic_or(shared + 5, a & b & c);
  atomic_max((global uint *)shared + 6, (uint)a); atom_add((global long *)shared + 4, a);
  atomic_fetch_max((global atomic_uint *)shared + 10, (uint)b);
  atomic_fetch_min((global atomic_int *)shared + 11, b);

  global int *own = shared + 16 + id;
  I(atomic_xchg(own, a)); I(atomic_cmpxchg(own, id & 1 ? a : b, c)); I(atomic_and(own, b));
  global atomic_int *cell = (global atomic_int *)own;
  atomic_store_explicit(cell, a, id & 2 ? memory_order_release : memory_order_relaxed);
  int expected = id & 1 ? a : b;
  I(atomic_compare_exchange_strong(cell, &expected, c)); I(expected); I(atomic_exchange(cell, 0));
  global atomic_float *real = (global atomic_float *)own;
  atomic_store(real, x);
  float guess = id & 1 ? x : y;
  I(atomic_compare_exchange_strong(real, &guess, z)); F(guess); F(atomic_exchange(real, 0.0f));
}
