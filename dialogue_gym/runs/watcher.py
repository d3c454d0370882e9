"""How an experiment tells its caller how far it is."""


class Watcher:
    """Hears of progress, and does nothing with it. The command line draws a bar."""

    def begin(self, total: int, done: int) -> None:
        """There are `total` pieces of work, of which an earlier run did `done`."""

    def queried(self, count: int) -> None:
        """The target has answered `count` more moves."""

    def finished(self) -> None:
        """One more piece is stored."""
