"""One folder a dialect: its tables (`*.toml`), its types and its rules. Each loads on first use."""
