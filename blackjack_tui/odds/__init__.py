"""Exact values of hands and tables. docs/odds.md gives the method and its limits."""

import os

# The matrices are small: more threads only cost time. This must come before NumPy loads.
for _setting in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_setting, "1")
