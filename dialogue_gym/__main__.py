"""`python -m dialogue_gym`."""

from dialogue_gym.cli import main

main()
