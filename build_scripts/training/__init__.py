"""Fits each game's judge. A game's module here has `train(seed, effort)`, which gives layers."""

import os

# NumPy's sums come out in the same order, and so the weights the same, only on one thread.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
