"""The exceptions. A wrong answer is a result, never one of these."""


class Error(Exception):
    """Any error of this package."""


class InputError(Error, ValueError):
    """A hand, a target or an option is not valid."""


class EngineError(Error, RuntimeError):
    """The make24 program cannot be found, or will not stay running."""
