//! The DAGs that represent a graph with undirected edges or cycles.

use crate::classes::sample_extensions;
use crate::cycles::find_feedback_arcs;
use crate::graph::adjacency::Adjacency;
use crate::graph::dag::Dag;
use crate::graph::{Edge, Graph, Node};
use crate::hashing::{combine_hashes, NodeHashes};
use crate::{memory, Control, Error, Result};
use fastrand::Rng;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// For each undirected edge of a graph, whether it is directed from `to` to `from`.
pub type Orientation = Vec<bool>;

/// The result of [`complete_graph`].
pub struct Completions {
    /// For each arc, whether it is cut from every completion.
    pub is_cut: Vec<bool>,
    /// One per completion.
    pub orientations: Vec<Orientation>,
    /// The graph has undirected edges, and the completions are all of its
    /// consistent extensions or a uniform sample of them.
    pub is_class: bool,
}

/// At most `max_count` completions. A graph with consistent extensions gets
/// those. In any other, cycles are cut and undirected edges follow random
/// topological orders. The result depends on the nodes only through `hashes`.
pub fn complete_graph(
    graph: &Graph,
    hashes: &NodeHashes,
    max_count: usize,
    control: &Control,
) -> Result<Completions> {
    hashes.check_node_count(graph.size())?;
    memory::check_available_memory(
        max_count.saturating_mul(8 * graph.size() + graph.undirected().len()),
    )?;
    let mut is_cut = vec![false; graph.arcs().len()];
    match Dag::new(graph) {
        Err(Error::Cycle(_)) => {
            let levels = vec![0; is_cut.len()];
            is_cut = find_feedback_arcs(graph, hashes, &levels, control)?;
        }
        Err(error) => return Err(error),
        Ok(_) if graph.undirected().is_empty() => {}
        Ok(_) => match orient_as_extensions(graph, hashes, max_count, control) {
            Err(Error::NoExtension(_) | Error::ClassTooLarge(_)) => {}
            orientations => {
                return Ok(Completions {
                    is_cut,
                    orientations: orientations?,
                    is_class: true,
                })
            }
        },
    }
    let mut orientations = vec![Vec::new()];
    if !graph.undirected().is_empty() {
        let kept = graph
            .arcs()
            .iter()
            .zip(&is_cut)
            .filter(|(_, &is_cut)| !is_cut);
        let children =
            Adjacency::group_by_node(graph.size(), kept.map(|(arc, _)| (arc.from, arc.to)));
        let orient = |draw| orient_by_random_order(graph, &children, hashes, draw, control);
        orientations = (0..max_count as u64).map(orient).collect::<Result<_>>()?;
    }
    Ok(Completions {
        is_cut,
        orientations,
        is_class: false,
    })
}

/// Directs the undirected edges along one random topological order of the arcs,
/// which must be acyclic.
pub fn orient_edges(graph: &Graph, hashes: &NodeHashes, control: &Control) -> Result<Orientation> {
    hashes.check_node_count(graph.size())?;
    Dag::new(graph)?;
    let children = Adjacency::group_by_node(
        graph.size(),
        graph.arcs().iter().map(|arc| (arc.from, arc.to)),
    );
    orient_by_random_order(graph, &children, hashes, 0, control)
}

/// Samples with the nodes renumbered by hash, so that their order has no effect.
fn orient_as_extensions(
    graph: &Graph,
    hashes: &NodeHashes,
    max_count: usize,
    control: &Control,
) -> Result<Vec<Orientation>> {
    let ranks = hashes.compute_ranks();
    let renumber = |edges: &[Edge]| {
        let get_rank = |node: Node| ranks[node as usize];
        Vec::from_iter(
            edges
                .iter()
                .map(|edge| Edge::unsigned(get_rank(edge.from), get_rank(edge.to))),
        )
    };
    let renumbered = Graph::new_unchecked(
        graph.size(),
        renumber(graph.arcs()),
        renumber(graph.undirected()),
    );
    let mut rng = Rng::with_seed(hashes.seed());
    let extensions = sample_extensions(&renumbered, max_count, &mut rng, control)?;
    extensions
        .iter()
        .map(|keys| orient_by_keys(&renumbered, keys, control))
        .collect()
}

/// Kahn's algorithm, which takes the available node with the lowest hash for `draw`.
fn orient_by_random_order(
    graph: &Graph,
    children: &Adjacency,
    hashes: &NodeHashes,
    draw: u64,
    control: &Control,
) -> Result<Orientation> {
    let mut in_degrees = vec![0u32; graph.size()];
    children
        .items()
        .iter()
        .for_each(|&child| in_degrees[child as usize] += 1);
    let new_entry = |node: Node| Reverse((combine_hashes(hashes.get(node), draw), node));
    let sources = (0..graph.size() as Node).filter(|&node| in_degrees[node as usize] == 0);
    let mut queue: BinaryHeap<_> = sources.map(new_entry).collect();
    let (mut positions, mut position) = (vec![0u32; graph.size()], 0);
    while let Some(Reverse((_, node))) = queue.pop() {
        positions[node as usize] = position;
        position += 1;
        control.tick(16 + children.list(node as usize).len())?;
        for &child in children.list(node as usize) {
            in_degrees[child as usize] -= 1;
            if in_degrees[child as usize] == 0 {
                queue.push(new_entry(child));
            }
        }
    }
    orient_by_keys(graph, &positions, control)
}

fn orient_by_keys<Key: Ord>(graph: &Graph, keys: &[Key], control: &Control) -> Result<Orientation> {
    control.tick(graph.undirected().len())?;
    let is_reversed = |edge: &Edge| keys[edge.from as usize] > keys[edge.to as usize];
    Ok(graph.undirected().iter().map(is_reversed).collect())
}
