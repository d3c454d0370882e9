"""The running mean that searches keep."""

from dataclasses import dataclass


@dataclass(slots=True)
class RunningMean:
    total: float = 0.0
    count: int = 0

    def add(self, value: float) -> None:
        self.total += value
        self.count += 1

    def mean(self, prior: float | None = None) -> float:
        """Return the mean, in which `prior` counts as one more value if it is given."""
        if prior is None:
            return self.total / self.count
        return (self.total + prior) / (self.count + 1)
