#version 310 es
#extension GL_OES_shader_multisample_interpolation : require
precision mediump float;
struct Light { vec3 direction; lowp vec4 colour; };
layout(binding = 0) uniform Scene { Light lights[4]; highp int count; } scene;
layout(location = 0) centroid in vec3 normal;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 colour;
float lit(mediump vec3 n, Light light) { return max(dot(n, light.direction), 0.0); }
void main() {
  if (uv.x < 0.0) discard;
  vec3 n = gl_FrontFacing ? normalize(normal) : -interpolateAtCentroid(normal);
  colour = vec4(fwidth(uv), interpolateAtOffset(uv, vec2(0.25)) + interpolateAtSample(uv, 1));
  for (int i = 0; i < scene.count; ++i) {
    float amount = lit(n, scene.lights[i]);
    if (amount == 0.0) continue;
    if (amount > 9.0) { colour.a = 0.0; discard; }
    colour.rgb += amount * scene.lights[i].colour.rgb;
  }
  gl_FragDepth = colour.a;
}
