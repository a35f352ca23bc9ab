//! A small set of members of a class that covers every family.

use super::members::Member;
use super::search::Search;
use crate::Result;

/// A subproblem, and the index of a choice in it.
type Step = (usize, usize);

/// The roots are independent, so each member takes a new family from every one.
pub struct Cover<'a> {
    search: &'a Search,
    /// For each subproblem, a choice in a larger one that leaves it.
    parent_steps: Vec<Option<Step>>,
    /// For each root, a choice for each of its families.
    pending: Vec<Vec<(usize, Step)>>,
}

impl<'a> Cover<'a> {
    pub fn new(search: &'a Search) -> Self {
        let (mut parent_steps, mut roots) = (
            vec![None; search.subproblems.len()],
            vec![0; search.subproblems.len()],
        );
        for (root, &subproblem) in search.roots.iter().enumerate() {
            roots[subproblem as usize] = root;
        }
        let mut pending = vec![Vec::new(); search.roots.len()];
        let mut is_pending = vec![false; search.families.len()];
        for (subproblem, choices) in search.subproblems.iter().enumerate().rev() {
            for (index, choice) in choices.iter().enumerate() {
                for &child in &choice.subproblems {
                    parent_steps[child as usize] = Some((subproblem, index));
                    roots[child as usize] = roots[subproblem];
                }
                if let Some(family) = choice.family.filter(|&family| !is_pending[family]) {
                    is_pending[family] = true;
                    pending[roots[subproblem]].push((family, (subproblem, index)));
                }
            }
        }
        // The largest subproblems are taken first, as they leave the most new choices.
        pending.iter_mut().for_each(|pending| pending.reverse());
        Self {
            search,
            parent_steps,
            pending,
        }
    }

    /// An upper bound on the number of members in the cover.
    pub fn get_max_member_count(&self) -> usize {
        self.pending.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Calls `visit` with each member, and its families that no earlier one had.
    pub fn for_each(
        mut self,
        mut visit: impl FnMut(&Member, &[usize]) -> Result<()>,
    ) -> Result<()> {
        let subproblems = &self.search.subproblems;
        let mut is_covered = vec![false; self.search.families.len()];
        // The choices that lead to the pending families, and each subproblem's first new one.
        let (mut forced_choices, mut first_unseen) =
            (vec![None; subproblems.len()], vec![0; subproblems.len()]);
        loop {
            self.pending.retain_mut(|pending| {
                let next = std::iter::from_fn(|| pending.pop()).find(|next| !is_covered[next.0]);
                let steps = std::iter::successors(next.map(|next| next.1), |step| {
                    self.parent_steps[step.0]
                });
                steps.for_each(|(subproblem, index)| forced_choices[subproblem] = Some(index));
                next.is_some()
            });
            if self.pending.is_empty() {
                return Ok(());
            }
            let member = self.search.build_member(|subproblem| {
                let is_seen = |index: usize| {
                    subproblems[subproblem][index]
                        .family
                        .is_some_and(|family| is_covered[family])
                };
                while first_unseen[subproblem] + 1 < subproblems[subproblem].len()
                    && is_seen(first_unseen[subproblem])
                {
                    first_unseen[subproblem] += 1;
                }
                forced_choices[subproblem]
                    .take()
                    .unwrap_or(first_unseen[subproblem])
            });
            let is_new = |&family: &usize| !std::mem::replace(&mut is_covered[family], true);
            visit(
                &member,
                &Vec::from_iter(member.iter().copied().filter(is_new)),
            )?;
        }
    }
}
