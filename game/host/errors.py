class HostError(Exception):
    """A fault that the person running the command can mend. The message says how."""
