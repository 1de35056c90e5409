class Refusal(Exception):
    """A no, with a code for programs and a reason for people. Nothing has changed."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason

    def __reduce__(self) -> tuple[object, ...]:
        """Refusals come back from worker processes, whatever arguments their kind is made with."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class Malformed(Refusal, ValueError):
    """The input could not be read, as opposed to being read and not allowed."""

    def __init__(self, reason: str, code: str = "malformed") -> None:
        super().__init__(code, reason)
