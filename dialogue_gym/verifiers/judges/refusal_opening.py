"""The former home of `is_refusal`."""

from dialogue_gym.verifiers.judges.refusal import is_refusal

__all__ = ["is_refusal"]
