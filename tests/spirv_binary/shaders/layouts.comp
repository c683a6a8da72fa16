#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_null_initializer : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Link;
layout(buffer_reference, std430, buffer_reference_align = 8) buffer Link { Link next; float16_t value; int8_t tag; };
struct Pair { mat2x3 m; float weights[2]; };
layout(std140, binding = 0, row_major) uniform Settings { Pair pair; Link head; } settings;
layout(std430, binding = 1) coherent buffer Results { Pair pair; int64_t count; uint flag; } results[2];
shared uint cleared[16] = {};
void main() {
  Pair pair = settings.pair;
  Link link = settings.head;
  [[dependency_length(2)]] for (int i = 0; i < 4; i++) {
    [[flatten]] if (link.tag > int8_t(-3)) pair.weights[1] += float(link.value * 2.0hf);
    link = link.next;
  }
  results[1].pair = pair;
  results[0].count = -5l + int64_t(int16_t(-2) * int16_t(cleared[3]));
  atomicStore(results[0].flag, atomicLoad(results[1].flag, gl_ScopeDevice, 0, 0), gl_ScopeDevice, 0, 0);
}
