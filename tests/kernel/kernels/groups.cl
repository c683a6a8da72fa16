TEST() {
  START;
  I(work_group_reduce_add(a >> 4)); I(work_group_reduce_min(a)); I(work_group_reduce_max((uint)a));
  F(work_group_scan_inclusive_add(x)); I(work_group_scan_exclusive_max(a));
  I(work_group_broadcast(a, 3)); I(work_group_any(a > 1 << 30) != 0); I(work_group_all(b > -(1 << 30)) != 0);
  I(get_sub_group_size()); I(get_sub_group_local_id()); I(get_num_sub_groups());
  I(get_sub_group_id()); I(get_max_sub_group_size());
  I(sub_group_reduce_add(a >> 4)); I(sub_group_scan_inclusive_min((uint)a));
  F(sub_group_reduce_max(x)); I(sub_group_broadcast(b, 2)); I(sub_group_any(a > 1 << 30) != 0);
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  I(sub_group_shuffle(a, b & 7)); I(sub_group_shuffle_xor(a, 1)); I(sub_group_ballot(a > 0).x);
}
