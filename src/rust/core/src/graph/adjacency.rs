//! A list for each node, all in one flat array.

use super::Node;
use std::ops::Range;

/// A list of items for each node.
#[derive(Debug, Clone)]
pub struct Adjacency<T = Node> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Adjacency<T> {
    /// Groups items by their node, keeping their order.
    pub fn group_by_node(size: usize, items: impl Iterator<Item = (Node, T)> + Clone) -> Self {
        let mut lengths = vec![0; size];
        items
            .clone()
            .for_each(|(node, _)| lengths[node as usize] += 1);
        Self::with_lengths(lengths.into_iter(), items)
    }

    /// As `group_by_node`, when the length of each list is known.
    pub fn with_lengths(
        lengths: impl ExactSizeIterator<Item = u32>,
        items: impl Iterator<Item = (Node, T)>,
    ) -> Self {
        // The cursor of list `node` is `starts[node + 1]`, which ends as the next list's start.
        let mut starts = Vec::with_capacity(lengths.len() + 1);
        starts.push(0);
        let mut total = 0;
        starts.extend(lengths.map(|length| {
            total += length;
            total - length
        }));
        let mut grouped = vec![T::default(); total as usize];
        items.for_each(|(node, item)| {
            let cursor = &mut starts[node as usize + 1];
            grouped[*cursor as usize] = item;
            *cursor += 1;
        });
        Self {
            starts,
            items: grouped,
        }
    }
}

impl<T> Adjacency<T> {
    /// Takes the lists in the order of their nodes.
    pub fn from_lists<List: Iterator<Item = T>>(
        capacity: usize,
        lists: impl ExactSizeIterator<Item = List>,
    ) -> Self {
        let mut starts = Vec::with_capacity(lists.len() + 1);
        let mut items = Vec::with_capacity(capacity);
        starts.push(0);
        for list in lists {
            items.extend(list);
            starts.push(items.len() as u32);
        }
        Self { starts, items }
    }

    /// List `node` is `items[starts[node]..starts[node + 1]]`.
    pub(crate) fn from_offsets(starts: Vec<u32>, items: Vec<T>) -> Self {
        Self { starts, items }
    }

    /// The index range of a node's list in `items()`.
    #[inline(always)]
    pub fn range(&self, node: usize) -> Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    /// A node's list.
    #[inline(always)]
    pub fn list(&self, node: usize) -> &[T] {
        &self.items[self.range(node)]
    }

    /// The number of lists.
    pub fn size(&self) -> usize {
        self.starts.len() - 1
    }

    /// All the lists, concatenated.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The same lists with `transform` applied to each item.
    pub fn map<U>(&self, transform: impl FnMut(&T) -> U) -> Adjacency<U> {
        self.with_items(self.items.iter().map(transform).collect())
    }

    /// Lists of the same lengths, from `items`, which is parallel to `items()`.
    pub(crate) fn with_items<U>(&self, items: Vec<U>) -> Adjacency<U> {
        Adjacency::from_offsets(self.starts.clone(), items)
    }
}
