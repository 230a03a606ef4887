class Error(str):
    """A real error value, under its name; never text that looks like one."""
