"""The ptr dialect: pointers into any memory space."""
