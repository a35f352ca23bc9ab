//! Single members of a class, picked from its `Search`.

use super::search::{Choice, Search};
use crate::graph::Edge;
use crate::random::{sample_log_weighted, sum_log_weights};
use fastrand::Rng;

/// The family of each node in one member, as indices into `Search::families`.
pub type Member = Vec<usize>;

/// The relative rounding error of a sum of scores, which depends on their order.
const SCORE_TOLERANCE: f64 = 1e-13;

/// A score, and the hash of the arcs that have it, which breaks ties.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub score: f64,
    pub hash: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Lower,
    Upper,
}

impl Bound {
    pub const BOTH: [Self; 2] = [Self::Lower, Self::Upper];

    /// The index and value of the lowest or highest cost. Of scores that differ
    /// only by rounding, the one with the lowest hash is selected.
    pub fn select_best(self, costs: impl Iterator<Item = Cost>) -> (usize, Cost) {
        let is_better = |a: Cost, b: Cost| {
            if (a.score - b.score).abs() <= SCORE_TOLERANCE * a.score.abs() {
                return a.hash < b.hash;
            }
            (a.score < b.score) == (self == Self::Lower)
        };
        let costs = costs.enumerate();
        let best = costs.reduce(|best, next| {
            if is_better(next.1, best.1) {
                next
            } else {
                best
            }
        });
        best.unwrap_or_default()
    }
}

impl Search {
    /// The member that makes the choice `select_choice(subproblem)` in each subproblem
    /// that it visits.
    pub fn build_member(&self, mut select_choice: impl FnMut(usize) -> usize) -> Member {
        let (mut member, mut stack) = (Vec::new(), self.roots.clone());
        while let Some(subproblem) = stack.pop() {
            let choice = &self.subproblems[subproblem as usize][select_choice(subproblem as usize)];
            member.extend(choice.family);
            stack.extend(&choice.subproblems);
        }
        member
    }

    /// A member whose families have the lowest or highest total cost.
    pub fn find_extreme_member(&self, bound: Bound, get_cost: impl Fn(usize) -> Cost) -> Member {
        let mut best: Vec<(usize, Cost)> = Vec::with_capacity(self.subproblems.len());
        for choices in &self.subproblems {
            let totals = choices.iter().map(|choice| {
                let costs = choice
                    .subproblems
                    .iter()
                    .map(|&subproblem| best[subproblem as usize].1);
                costs.fold(choice.family.map(&get_cost).unwrap_or_default(), |a, b| {
                    Cost {
                        score: a.score + b.score,
                        hash: a.hash + b.hash,
                    }
                })
            });
            best.push(bound.select_best(totals));
        }
        self.build_member(|subproblem| best[subproblem].0)
    }

    /// The number of orientations of each subproblem; exact up to 2^53.
    pub fn compute_counts(&self) -> Vec<f64> {
        let mut counts = Vec::with_capacity(self.subproblems.len());
        for choices in &self.subproblems {
            counts.push(
                choices
                    .iter()
                    .map(|choice| multiply_counts(&counts, &choice.subproblems))
                    .sum(),
            );
        }
        counts
    }

    /// The logarithms of `compute_counts`, which cannot overflow.
    pub fn compute_log_counts(&self) -> Vec<f64> {
        let mut log_counts = Vec::with_capacity(self.subproblems.len());
        for choices in &self.subproblems {
            log_counts.push(sum_log_weights(get_log_weights(choices, &log_counts)));
        }
        log_counts
    }

    /// A uniformly random member.
    pub fn sample_member(&self, log_counts: &[f64], rng: &mut Rng) -> Member {
        self.build_member(|subproblem| {
            sample_log_weighted(
                get_log_weights(&self.subproblems[subproblem], log_counts),
                rng,
            )
        })
    }

    pub fn count_members(&self, counts: &[f64]) -> f64 {
        multiply_counts(counts, &self.roots)
    }

    /// Member number `rank`, read as a mixed-radix number with one digit per subproblem.
    pub fn unrank_member(&self, counts: &[f64], mut rank: u64) -> Member {
        self.build_member(|subproblem| {
            let count = counts[subproblem] as u64;
            let (mut digit, remainder) = (rank % count, rank / count);
            for (index, choice) in self.subproblems[subproblem].iter().enumerate() {
                let choice_count = multiply_counts(counts, &choice.subproblems) as u64;
                if digit < choice_count {
                    // The subproblems that this choice leaves are visited next.
                    rank = remainder * choice_count + digit;
                    return index;
                }
                digit -= choice_count;
            }
            0
        })
    }

    /// A member's arcs, with each family's `weights` if any were fitted.
    pub fn list_arcs(&self, member: &[usize], weights: &[Vec<f64>]) -> Vec<Edge> {
        let mut arcs = Vec::new();
        for &index in member {
            let family = &self.families[index];
            arcs.extend(family.parents.iter().enumerate().map(|(parent, &from)| {
                Edge {
                    from,
                    to: family.node,
                    weight: weights
                        .get(index)
                        .map_or(f64::NAN, |weights| weights[parent]),
                }
            }));
        }
        arcs
    }
}

fn multiply_counts(counts: &[f64], subproblems: &[u32]) -> f64 {
    subproblems
        .iter()
        .map(|&subproblem| counts[subproblem as usize])
        .product()
}

fn get_log_weights<'a>(
    choices: &'a [Choice],
    log_counts: &'a [f64],
) -> impl Iterator<Item = f64> + Clone + 'a {
    choices.iter().map(|choice| {
        choice
            .subproblems
            .iter()
            .map(|&subproblem| log_counts[subproblem as usize])
            .sum()
    })
}
