"""IR to IR, so that the writers stay close to one-to-one."""
