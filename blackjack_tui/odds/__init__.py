"""Exact values of hands and tables. docs/odds.md gives the method and its limits."""

import os

# The matrices are small: more threads only cost time. This must come before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
