"""Rewrites the ops of the gpu, NVVM, ROCDL and ptr dialects that are more than one instruction."""
