"""Times one gadjid distance: prints its value and the median seconds.

Usage: time_gadjid.py DISTANCE SIZE TRUE_EDGES ESTIMATE_EDGES
An edge file has the lines `from to kind`, counting from 1; kind 2 is undirected.
"""

import statistics
import sys
import time

import gadjid
import numpy as np
from scipy import sparse

BUDGET_SECONDS = 0.2


def read_graph(path: str, size: int) -> sparse.csr_matrix:
    edges = np.fromfile(path, dtype=np.int64, sep=" ").reshape(-1, 3)
    endpoints = (edges[:, 0] - 1, edges[:, 1] - 1)
    return sparse.csr_matrix((edges[:, 2].astype(np.int8), endpoints), shape=(size, size))


def main() -> None:
    distance = getattr(gadjid, sys.argv[1])
    graphs = [read_graph(path, int(sys.argv[2])) for path in sys.argv[3:5]]
    seconds: list[float] = []
    while sum(seconds) < BUDGET_SECONDS:
        start = time.perf_counter()
        _, error_count = distance(*graphs, edge_direction="from row to column")
        seconds.append(time.perf_counter() - start)
    print(error_count, statistics.median(seconds))


if __name__ == "__main__":
    main()
