#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(early_fragment_tests) in;
layout(location = 0) in Varying { noperspective vec2 uv; sample float fade; } from;
layout(location = 0, index = 0) out vec4 colour;
layout(location = 0, index = 1) out vec4 blend;
void main() {
  if (from.fade < 0.1) demote;
  colour = vec4(dFdxFine(from.uv), dFdyCoarse(from.uv)) + fwidthFine(from.fade) + float(gl_SampleID);
  blend = vec4(helperInvocationEXT() ? 0.0 : 1.0);
}
