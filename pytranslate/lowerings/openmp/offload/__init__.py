"""Target constructs: their maps, the host's side of a launch, and the device's."""
