"""Learn a network with the xges package.

Usage: python run_xges.py DATA DAG

DATA holds one sample a line. DAG receives the adjacency matrix, row to column,
of the DAG that xges offers.
"""

import sys

import numpy as np
from xges import XGES
from xges.scorer import ScorerInterface

# The search copies itself before each trial, with its whole table of cached
# scores. Sharing that table changes no score and saves most of the time.
ScorerInterface.__deepcopy__ = lambda scorer, memo: scorer


def learn_network(data_path: str, dag_path: str) -> None:
    search = XGES()
    search.fit(np.loadtxt(data_path), verbose=0)
    np.savetxt(dag_path, search.get_a_dag().to_adjacency_matrix(), fmt="%d")


if __name__ == "__main__":
    learn_network(*sys.argv[1:])
