// The builtins that pocl cannot run.
kernel void pipes(read_only pipe int4 in, write_only pipe int4 out, global uint *counts) {
  int4 packet;
  read_pipe(in, &packet);
  write_pipe(out, &packet);
  reserve_id_t reading = reserve_read_pipe(in, 2), writing = work_group_reserve_write_pipe(out, 2);
  if (is_valid_reserve_id(reading)) read_pipe(in, reading, 1, &packet);
  write_pipe(out, writing, 0, &packet);
  commit_read_pipe(in, reading);
  work_group_commit_write_pipe(out, writing);
  sub_group_commit_read_pipe(in, sub_group_reserve_read_pipe(in, 1));
  *counts = get_pipe_num_packets(in) + get_pipe_max_packets(out);
}

kernel void enqueue(global int *data, global ulong *times, uint size) {
  queue_t queue = get_default_queue();
  size_t sizes[3] = {4, 4, size};
  clk_event_t user = create_user_event(), done[2];
  int (^twice)(int) = ^(int value) { return 2 * value; };
  enqueue_kernel(queue, 0, ndrange_1D(size), ^{ data[0] = 1; });
  enqueue_kernel(queue, 0, ndrange_2D(sizes, sizes), 1, &user, &done[0], ^{ data[1] = size; });
  enqueue_kernel(queue, 0, ndrange_3D(sizes, sizes, sizes), ^(local void *p) { *data = 2; }, size);
  enqueue_kernel(queue, 0, ndrange_1D(8, 2), 0, NULL, NULL, ^(local void *p, local void *q) {}, 4u, size);
  enqueue_marker(queue, 1, done, done + 1);
  retain_event(size ? user : done[0]);
  set_user_event_status(user, CL_COMPLETE);
  capture_event_profiling_info(done[0], CLK_PROFILING_COMMAND_EXEC_TIME, times);
  if (is_valid_event(user)) release_event(user);
  data[2] = get_kernel_work_group_size(^{}) + get_kernel_preferred_work_group_size_multiple(^{});
  data[3] = get_kernel_sub_group_count_for_ndrange(ndrange_1D(size), ^{}) + twice(size);
}

kernel void images(read_only image1d_t line, read_only image1d_buffer_t buffer,
                   read_only image2d_array_t stack, read_only image2d_depth_t depth,
                   read_only image2d_msaa_t samples, read_write image2d_t both,
                   write_only image3d_t volume, sampler_t sampler, global float4 *out) {
  out[0] = read_imagef(line, sampler, 0.5f) + read_imagef(buffer, 3) + read_imagef(samples, (int2)1, 2);
  out[1] = read_imagef(stack, sampler, (float4)1, 2.0f) + read_imagef(depth, sampler, (float2)1);
  out[2] = read_imagef(stack, sampler, (float4)1, (float2)0, (float2)1) + read_imagef(depth, (int2)0);
  out[3] = get_image_array_size(stack) + get_image_width(buffer) + get_image_num_samples(samples);
  out[4] = get_image_num_mip_levels(line) + get_image_dim(stack).y + get_image_width(samples);
  write_imageui(both, (int2)0, read_imageui(both, (int2)1));
  write_imagei(volume, (int4)0, (int4)2);
}

kernel void sub_groups(global int *data, global float *reals, global atomic_flag *flag) {
  int x = *data, *generic_pointer = data;
  uint4 ballot = sub_group_ballot(x) & get_sub_group_lt_mask();
  data[0] = sub_group_elect() + sub_group_non_uniform_all_equal(x) + sub_group_inverse_ballot(ballot);
  data[1] = sub_group_ballot_inclusive_scan(ballot) + sub_group_ballot_find_msb(ballot);
  data[2] = sub_group_non_uniform_reduce_logical_xor(x) + sub_group_clustered_reduce_min((uint)x, 4);
  data[3] = sub_group_non_uniform_broadcast(x, x) + work_group_broadcast(x, 1, 2);
  reals[0] = sub_group_non_uniform_scan_exclusive_mul(*reals) + sub_group_shuffle_up(*reals, 1);
  data[4] = get_fence(generic_pointer) + !to_local(generic_pointer) + *to_global(generic_pointer);
  if (!atomic_flag_test_and_set(flag)) atomic_flag_clear_explicit(flag, memory_order_release);
  atomic_work_item_fence(x, (memory_order)data[5], (memory_scope)data[6]);
}
