//! The consistent extensions of a partially directed graph: all, or a uniform sample.
//!
//! The undirected components of its CPDAG are oriented independently. Those with
//! no background arc use Clique-Picking. With background arcs counting is
//! #P-hard, so those use the bounded `Search`, and failing that rejection sampling.

use super::clique_picking::CliquePicker;
use super::clique_tree::CliqueForest;
use super::search::{find_components, ClassEdges, Search};
use super::skeleton::Skeleton;
use crate::graph::adjacency::Adjacency;
use crate::graph::dag::Dag;
use crate::graph::{Edge, Graph, Node, Precision};
use crate::{Control, Error, Result};
use fastrand::Rng;

/// The work, in edges visited, that rejected orientations may take in total.
const REJECTION_WORK_LIMIT: usize = 100_000_000;
/// The work of placing one node in a sampled order, in edges visited.
const WORK_PER_NODE: usize = 32;

/// For each node, its component and its position in that component. Every arc of
/// the extension runs from a lower key to a higher one.
pub type SortKeys = Vec<(u32, u32)>;

/// All extensions of `graph` if there are at most `max_count`, else that many
/// independent uniform draws. Fails with `ClassTooLarge` if background arcs make
/// that intractable.
pub fn sample_extensions(
    graph: &Graph,
    max_count: usize,
    rng: &mut Rng,
    control: &Control,
) -> Result<Vec<SortKeys>> {
    let size = graph.size();
    let class = ClassEdges::new(graph, false, control)?;
    let mut keys = compute_initial_keys(&class);
    let group_by_component = |edges: &[Edge]| {
        let ends = |edge: &Edge| (keys[edge.from as usize].0, (edge.from, edge.to));
        Adjacency::group_by_node(size, edges.iter().map(ends))
    };
    let (free, background) = (
        group_by_component(&class.free),
        group_by_component(&class.background),
    );
    let is_mixed = |edge: &Edge| {
        let component = keys[edge.from as usize].0 as usize;
        !free.list(component).is_empty() && !background.list(component).is_empty()
    };
    let mixed_arcs: Vec<Edge> = class.background.iter().copied().filter(is_mixed).collect();
    let (mixed_edges, mut picked_edges): (Vec<Edge>, Vec<Edge>) =
        class.free.iter().copied().partition(is_mixed);
    let search = match Search::new(size, &[], &mixed_arcs, &mixed_edges, control) {
        Err(Error::ClassTooLarge(_)) => {
            picked_edges.extend(mixed_arcs.iter().chain(&mixed_edges));
            None
        }
        search => Some(search?),
    };
    let forest = CliqueForest::new(&Skeleton::new(size, &[], &picked_edges)?, control)?;
    let mut picker = CliquePicker::new(&forest, control)?;
    let write_member = |keys: &mut SortKeys, search: &Search, member: &[usize]| {
        let dag = Dag::from_arcs(size, &search.list_arcs(member, &[]), Precision::Given)?;
        for (node, key) in (0..).zip(keys) {
            if !free.list(key.0 as usize).is_empty() {
                key.1 = dag.position(node) as u32;
            }
        }
        control.tick(8 * dag.work())
    };

    let mut extensions = Vec::new();
    let log_counts = search
        .as_ref()
        .map_or(Vec::new(), Search::compute_log_counts);
    let is_small = |search: &Search| {
        let searched = search.roots.iter().map(|&root| &log_counts[root as usize]);
        searched.chain(&picker.log_factors).sum::<f64>() < libm::log(max_count as f64 + 0.5)
    };
    if search.as_ref().is_some_and(is_small) {
        let search = Search::new(size, &[], &mixed_arcs, &class.free, control)?;
        let counts = search.compute_counts();
        for rank in 0..search.count_members(&counts) as u64 {
            write_member(&mut keys, &search, &search.unrank_member(&counts, rank))?;
            extensions.push(keys.clone());
        }
        return Ok(extensions);
    }

    let mut rejected_work = 0;
    for _ in 0..max_count {
        if let Some(search) = &search {
            write_member(&mut keys, search, &search.sample_member(&log_counts, rng))?;
        }
        for root in (0..forest.cliques.len()).filter(|&clique| forest.parents[clique].is_none()) {
            let component = keys[forest.cliques[root][0] as usize].0 as usize;
            loop {
                let order = picker.sample_order(root, rng, control)?;
                for (position, &node) in (0..).zip(&order) {
                    keys[node as usize].1 = position;
                }
                let is_forward =
                    |&(from, to): &(Node, Node)| keys[from as usize] < keys[to as usize];
                if background.list(component).iter().all(is_forward) {
                    break;
                }
                rejected_work += WORK_PER_NODE * order.len() + background.list(component).len();
                if rejected_work > REJECTION_WORK_LIMIT {
                    return Err(Error::ClassTooLarge(order));
                }
            }
        }
        extensions.push(keys.clone());
    }
    Ok(extensions)
}

/// The keys of `class.member`. A compelled parent of one node is a parent of its
/// whole component, so the components' first positions order them in every member.
fn compute_initial_keys(class: &ClassEdges) -> SortKeys {
    let size = class.member.size();
    let get_position = |node: &Node| class.member.position(*node) as u32;
    let mut keys = vec![(0, 0); size];
    for nodes in find_components(size, class.background.iter().chain(&class.free)) {
        let first = nodes.iter().map(get_position).min().unwrap_or(0);
        for node in &nodes {
            keys[*node as usize] = (first, get_position(node));
        }
    }
    keys
}
