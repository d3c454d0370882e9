"""From names and paths to finished work. The command line and the Python interface share it."""
