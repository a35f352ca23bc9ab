//! Every member of a class, for scores that do not decompose over nodes.

use super::families::fit_families;
use super::search::Search;
use crate::fit::Samples;
use crate::graph::{Edge, Graph};
use crate::{memory, Control, Result};

/// The members of a class, as choices among *families*: the arcs into one node.
#[derive(Default)]
pub struct Listing {
    /// The number of members, which is exact up to 2^53.
    pub count: f64,
    /// The arcs of each family, with their fitted weights.
    pub families: Vec<Vec<Edge>>,
    /// The families that every member has.
    pub common: Vec<u32>,
    /// The others, member after member, the same number for each.
    pub chosen: Vec<u32>,
}

/// Lists the consistent extensions of `graph`, each fitted to `samples`. If there
/// are more than `max_count`, they are only counted.
pub fn list_members(
    graph: &Graph,
    samples: &Samples,
    max_count: usize,
    control: &Control,
) -> Result<Listing> {
    let search = Search::from_graph(graph, false, control)?;
    let counts = search.compute_counts();
    let mut listing = Listing {
        count: search.count_members(&counts),
        ..Listing::default()
    };
    if listing.count > max_count as f64 {
        return Ok(listing);
    }
    let weights = fit_families(&search, graph.size(), samples, control)?;
    let mut family_counts = vec![0; graph.size()];
    for (index, family) in search.families.iter().enumerate() {
        family_counts[family.node as usize] += 1;
        listing.families.push(search.list_arcs(&[index], &weights));
    }
    let is_common =
        |&family: &u32| family_counts[search.families[family as usize].node as usize] == 1;
    listing.common = (0..search.families.len() as u32)
        .filter(is_common)
        .collect();
    let families_per_member = graph.size() - listing.common.len();
    memory::reserve(
        &mut listing.chosen,
        families_per_member.saturating_mul(listing.count as usize),
    )?;
    for rank in 0..listing.count as u64 {
        control.tick(graph.size())?;
        let member = search
            .unrank_member(&counts, rank)
            .into_iter()
            .map(|family| family as u32);
        listing
            .chosen
            .extend(member.filter(|family| !is_common(family)));
    }
    Ok(listing)
}
