"""The one error that is the user's to mend."""


class InputError(ValueError):
    """Bad input. The message names the file, the place and the cause, in a line or two."""
