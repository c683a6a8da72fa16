#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) uniform texture2DArray layers[];
layout(binding = 2) uniform sampler nearest;
layout(binding = 3) uniform sampler2DShadow shadow;
layout(binding = 4) uniform samplerCubeArray sky;
layout(binding = 5) uniform isampler2DMS samples;
layout(binding = 6) uniform usamplerBuffer texels;
layout(binding = 7, r32ui) uniform coherent uimage2D counts;
layout(binding = 8) uniform writeonly image3D volume;
layout(binding = 9, input_attachment_index = 0) uniform subpassInput previous;
layout(binding = 10) uniform samplerCubeShadow lamp;
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int layer;
layout(location = 0) out vec4 colour;
vec4 blur(sampler2D source, vec2 at) {
  return textureOffset(source, at, ivec2(1, -1)) + texture(source, at, 0.5) + textureLod(source, at, 2.0);
}
void main() {
  vec4 c = blur(colours, uv) + texture(sampler2DArray(layers[nonuniformEXT(layer)], nearest), vec3(uv, 1));
  c += textureGrad(colours, uv, dFdx(uv), dFdy(uv)) + textureProj(colours, c.xyz) + textureProjLod(colours, c, 1.0);
  c += textureGather(colours, uv, 2) + textureGather(shadow, uv, 0.5) + textureGatherOffset(colours, uv, ivec2(layer));
  const ivec2 around[4] = ivec2[4](ivec2(0, 1), ivec2(1, 0), ivec2(-1, 0), ivec2(0, -1));
  c += textureGatherOffsets(colours, uv, around) + texelFetchOffset(colours, ivec2(uv), 0, ivec2(1));
  c += texture(shadow, c.xyz) + textureLod(shadow, c.xyz, 0.0) + textureProj(shadow, c) + textureProjLod(shadow, c, 0.0);
  c += texture(sky, c) + texture(lamp, c) + vec4(texelFetch(samples, ivec2(uv), 1)) + vec4(texelFetch(texels, layer));
  c.xy += vec2(textureSize(colours, 0) + textureSize(samples) + imageSize(counts)) + textureQueryLod(colours, uv);
  c.z += float(textureQueryLevels(colours) + textureSamples(samples) + textureSize(texels));
  c.w += float(imageAtomicAdd(counts, ivec2(gl_FragCoord.xy), 1u) + imageLoad(counts, ivec2(0)).x);
  imageStore(volume, ivec3(c.xyz), c);
  colour = c + subpassLoad(previous);
}
