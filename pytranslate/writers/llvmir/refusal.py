"""An error raised where the op at fault is not at hand."""


class RefusalError(Exception):
    """Its message continues the op's name. The code that is converting the op adds the place."""
