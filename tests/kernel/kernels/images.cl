constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

float4 fetched(read_only image2d_t image, sampler_t sampler, float2 at) {
  return read_imagef(image, sampler, at);
}

TEST(read_only image2d_t plane, read_only image3d_t volume, write_only image2d_t bytes) {
  START;
  sampler_t smooth = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
  F4(read_imagef(plane, nearest, (int2)(id % 6, id / 4))); F4(fetched(plane, smooth, x4.xy));
  F4(read_imagef(plane, (int2)(id & 3, 1))); I4(read_imagei(volume, (int4)(id & 3, 1, 1, 0)));
  write_imageui(bytes, (int2)(id & 3, id / 4), as_uint4(a4) >> 24);
  I(get_image_width(plane)); I(get_image_height(plane)); I(get_image_depth(volume));
  I4(get_image_dim(volume)); I(get_image_dim(plane).y);
  I(get_image_channel_order(plane)); I(get_image_channel_data_type(volume));
}
