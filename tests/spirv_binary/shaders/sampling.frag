#version 460
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_EXT_terminate_invocation : require
layout(pixel_interlock_ordered) in;
layout(constant_id = 0) const int PICKED = 2;
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) uniform sampler1DArray ramps;
layout(binding = 2) uniform usampler3D volume;
layout(binding = 3) uniform samplerCube skies[3];
layout(location = 0) in vec4 p;
layout(location = 0) out vec4 colour;
layout(location = 1) out uvec4 counts;
float history[PICKED + 1];
void main() {
  beginInvocationInterlockARB();
  colour = textureClampARB(colours, p.xy, 1.0) + textureGradOffset(ramps, p.xy, 0.1, 0.2, 1);
  endInvocationInterlockARB();
  vec4 resident;
  if (!sparseTexelsResidentARB(sparseTextureARB(colours, p.xy, resident))) terminateInvocation;
  counts = textureProjGrad(volume, p, p.xyz, p.xyz) + texelFetch(volume, ivec3(1), 0);
  history[PICKED] = resident.x;
  colour += textureGrad(skies[PICKED], p.xyz, p.xyz, p.xyz) + history[1];
  gl_SampleMask[0] = gl_SampleMaskIn[0];
}
