#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer Floats { float v[]; } b;
void main() {
  uint i = gl_GlobalInvocationID.x;
  float x = b.v[i];
  uvec4 votes = subgroupBallot(x > 0.0);
  float s = subgroupAdd(x) + subgroupInclusiveMax(x) + subgroupBroadcastFirst(x) + subgroupShuffleXor(x, 1u);
  s += subgroupQuadBroadcast(x, 2u) + subgroupQuadSwapVertical(x) + subgroupClusteredAdd(x, 2u);
  s += float(subgroupBallotBitCount(votes)) + float(subgroupInverseBallot(votes)) + float(subgroupBallotBitExtract(votes, 1u));
  s += float(subgroupAny(x > 1.0)) + float(subgroupAllEqual(x)) + float(subgroupElect()) + float(subgroupMin(int(x)));
  subgroupBarrier();
  b.v[32 + i] = s;
}
