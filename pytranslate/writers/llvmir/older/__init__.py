"""How LLVM 15 to 21 spell what `lowerings/older_llvm.py` leaves. Only they load this."""
