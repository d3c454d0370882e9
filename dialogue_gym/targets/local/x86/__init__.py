"""The engine's inner loops for x86 processors, which Numba compiles for the machine at hand.

Each loop treats a token in the same way whatever else is in its pass, so no bit of a result depends
on the batch. The loops check no index: the Python function beside each one sets the shapes.
"""
