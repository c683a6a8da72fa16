#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_ARB_gpu_shader_int64 : require

layout(buffer_reference, std430) readonly buffer Mesh { vec4 corners[]; };
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { mat4 local; Node parent; Mesh mesh; };
layout(push_constant) uniform Roots { Node first; uvec2 address; };

void main() {
  Node node = gl_InstanceIndex > 0 ? first + gl_InstanceIndex : Node(address);
  gl_Position = node.mesh.corners[gl_VertexIndex];
  for (; uint64_t(node) != 0; node = node.parent) gl_Position = node.local * gl_Position;
  gl_PointSize = uvec2(first).x;
}
