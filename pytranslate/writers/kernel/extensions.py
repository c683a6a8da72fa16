"""The extensions that `--spirv-ext` can allow."""

_NAMES = {
    "KHR": """abort bfloat16 bit_instructions cooperative_matrix expect_assume float_controls
        float_controls2 fma integer_dot_product linkonce_odr no_integer_wrap_decoration
        non_semantic_info poison_freeze shader_clock subgroup_rotate
        uniform_group_instructions untyped_pointers""",
    "EXT": """arithmetic_fence float8 image_raw10_raw12 long_vector ocp_microscaling_types optnone
        relaxed_printf_string_address_space shader_atomic_float16_add shader_atomic_float_add
        shader_atomic_float_min_max""",
    "INTEL": """2d_block_io bfloat16_conversion bindless_images cache_controls debug_module
        float_controls2 fp_fast_math_mode fp_max_error function_pointers global_variable_host_access
        inline_assembly int4 kernel_attributes long_composites masked_gather_scatter
        maximum_registers media_block_io memory_access_aliasing optnone predicated_io
        rounded_divide_sqrt shader_integer_functions2 split_barrier subgroup_buffer_prefetch
        subgroup_matrix_multiply_accumulate subgroups tensor_float32_conversion
        ternary_bitwise_function unstructured_loop_controls variable_length_array vector_compute""",
}
# Khronos has renamed these from SPV_INTEL_ to SPV_ALTERA_. A module declares the name asked for.
_RENAMED = """arbitrary_precision_fixed_point arbitrary_precision_floating_point
    arbitrary_precision_integers blocking_pipes fpga_argument_interfaces fpga_buffer_location
    fpga_cluster_attributes fpga_dsp_control fpga_invocation_pipelining_attributes
    fpga_latency_control fpga_loop_controls fpga_memory_accesses fpga_memory_attributes fpga_reg
    global_variable_fpga_decorations io_pipes loop_fuse runtime_aligned task_sequence
    usm_storage_classes"""

# What `+all` allows. Drivers know the older names.
ALL = {
    *(f"SPV_{vendor}_{name}" for vendor, names in _NAMES.items() for name in names.split()),
    *(f"SPV_INTEL_{name}" for name in _RENAMED.split()),
}
KNOWN = ALL | {f"SPV_ALTERA_{name}" for name in _RENAMED.split()}
