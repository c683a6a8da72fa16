"""Constant folding as LLVM's IR builder does it, when every operand is a constant.

Each function gives the constant that LLVM would, or None where LLVM would emit the instruction.
"""
