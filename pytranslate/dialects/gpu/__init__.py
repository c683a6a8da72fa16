"""The gpu dialect: device modules, their binaries, and the launching of kernels."""
