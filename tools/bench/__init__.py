"""Times whole processes of the installed build beside the reference tools, in the same run."""
