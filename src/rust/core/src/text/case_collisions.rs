//! Names that differ only in the case of their ASCII letters.

use crate::graph::check_graph_memory;
use crate::Result;
use foldhash::fast::RandomState;
use std::collections::HashMap;

/// For each of the distinct `names`, the index of the first that equals it
/// ignoring case. `None` if each is its own first.
pub fn find_case_collisions(names: &[&[u8]]) -> Result<Option<Vec<usize>>> {
    // Most lists of genes have letters of one case only.
    let has = |case: fn(&u8) -> bool| names.iter().any(|name| name.iter().any(case));
    if !has(u8::is_ascii_lowercase) || !has(u8::is_ascii_uppercase) {
        return Ok(None);
    }
    check_graph_memory(names.len(), 0)?;
    let letters = names.concat().to_ascii_uppercase();
    let mut remaining = &letters[..];
    let mut seen = HashMap::with_capacity_and_hasher(names.len(), RandomState::default());
    let first = |(index, name): (usize, &&[u8])| {
        let key;
        (key, remaining) = remaining.split_at(name.len());
        *seen.entry(key).or_insert(index)
    };
    let first_indices = names.iter().enumerate().map(first).collect();
    Ok((seen.len() < names.len()).then_some(first_indices))
}
