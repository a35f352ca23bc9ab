"""Writes gadjid's three distances on random DAGs and CPDAGs, for the tests."""

from itertools import combinations, permutations
from pathlib import Path

import gadjid
import numpy as np
from numpy.typing import NDArray

Graph = NDArray[np.bool_]


def draw_dag(rng: np.random.Generator, size: int) -> Graph:
    order = rng.permutation(size)
    return np.triu(rng.random((size, size)) < rng.uniform(0.05, 0.6), 1)[order][:, order]


def compute_cpdag(dag: Graph) -> Graph:
    """The v-structures, closed under Meek's rules; undirected edges go both ways."""
    size = len(dag)
    adjacent = dag | dag.T
    graph = adjacent.copy()
    for a, b, c in permutations(range(size), 3):
        if dag[a, c] and dag[b, c] and not adjacent[a, b]:
            graph[c, a] = False
    changed = True
    while changed:
        changed = False
        for a, b in permutations(range(size), 2):
            arcs, undirected = graph & ~graph.T, graph & graph.T
            shared_neighbors = np.flatnonzero(undirected[a] & arcs[:, b])
            if undirected[a, b] and (
                (arcs[:, a] & ~adjacent[b]).any()
                or (arcs[a] & arcs[:, b]).any()
                or any(not adjacent[c, d] for c, d in combinations(shared_neighbors, 2))
            ):
                graph[b, a] = False
                changed = True
    return graph


def main() -> None:
    rng = np.random.default_rng(1)
    lines = ["true\testimate\tparent\tancestor\toset"]
    for case in range(120):
        size = int(rng.integers(3, 16))
        graphs = [draw_dag(rng, size), draw_dag(rng, size)]
        if case % 3 == 0:
            graphs[1] = graphs[0] & (rng.random((size, size)) < 0.85)
        graphs = [compute_cpdag(g) if case >> side & 1 else g for side, g in enumerate(graphs)]
        coded = [(g & ~g.T).astype(np.int8) + 2 * np.triu(g & g.T).astype(np.int8) for g in graphs]
        counts = [
            distance(*coded, edge_direction="from row to column")[1]
            for distance in (gadjid.parent_aid, gadjid.ancestor_aid, gadjid.oset_aid)
        ]
        digits = ["".join(str(int(cell)) for cell in g.flat) for g in graphs]
        lines.append("\t".join(digits + [str(count) for count in counts]))
    Path("tests/testthat/cases/gadjid.tsv").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
