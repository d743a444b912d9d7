"""The errors that a user can cause. Each message names the cause and is fit to show."""


class MuneraError(ValueError):
    """The base of all of them."""


class SetupError(MuneraError):
    """An unknown game, level or option, or a value that the game does not accept."""


class FileError(MuneraError):
    """A file that cannot be read or does not hold what it should."""


class IllegalActionError(MuneraError):
    """An action that is not among the legal ones."""
