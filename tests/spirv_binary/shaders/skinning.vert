#version 450
layout(push_constant) uniform Camera { mat4 view; vec4 plane; } camera;
layout(set = 1, binding = 0) readonly buffer Bones { mat4 bones[]; };
layout(location = 0) in vec3 position;
layout(location = 1) in uvec4 joints;
layout(location = 2) in vec4 weights;
layout(location = 3) in mat3 frame;
layout(location = 0) out Varying { vec3 normal; flat int instance; } to;
layout(location = 2, component = 2) out vec2 uv;
invariant gl_Position;
void main() {
  mat4 skin = mat4(0.0);
  for (int i = 0; i < 4; i++) skin += weights[i] * bones[joints[i]];
  gl_Position = camera.view * skin * vec4(position, 1.0);
  gl_PointSize = 2.0;
  gl_ClipDistance[0] = dot(gl_Position, camera.plane);
  to.normal = transpose(inverse(mat3(skin))) * frame[2];
  to.instance = gl_InstanceIndex;
  uv = vec2((gl_VertexIndex << 1) & 2, gl_VertexIndex & 2);
}
