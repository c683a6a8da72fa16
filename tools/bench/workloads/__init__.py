"""Each module has a `workloads(bench)` that makes its inputs and yields what to time."""
