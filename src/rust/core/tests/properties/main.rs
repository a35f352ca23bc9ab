//! Seeded property tests of the kernels against naive oracles.

mod agreement;
mod chance;
mod classes;
mod completions;
mod confusion;
mod details;
mod draws;
mod edits;
mod graphs;
mod kernels;
mod oracle;
mod robustness;
mod scores;
