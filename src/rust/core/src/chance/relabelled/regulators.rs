//! The SID errors and sign errors of the sources that have children in the truth.
//!
//! They are taken in *batches* of up to one block. If a batch fills at most half a
//! block, that holds a *copy* for each of several draws, which then share their sweeps.

use super::batch::SourceBatch;
use super::context::{Context, Row};
use super::stored_signs::{self, StoredSigns};
use super::subgraph::{self, SubgraphSigns};
use crate::adjustment::Walks;
use crate::chance::Series;
use crate::lanes::WORDS;
use crate::score::Tally;
use crate::{Control, Result};

enum SignJudge<'a> {
    Unsigned,
    Stored(StoredSigns<'a>),
    Computed(SubgraphSigns<'a>),
}

pub struct RegulatorSources<'a> {
    context: &'a Context<'a>,
    /// The true positions of the scored targets.
    targets: Vec<u32>,
    judge: SignJudge<'a>,
}

#[derive(Default)]
pub struct Scratch {
    stored: stored_signs::Scratch,
    subgraph: subgraph::Scratch,
}

impl<'a> RegulatorSources<'a> {
    pub fn new(context: &'a Context, series: &Series<'a>, control: &Control) -> Result<Self> {
        let (truth, scope) = (context.truth, context.scope);
        let targets =
            (0..truth.size() as u32).filter(|&at| scope.is_target(truth.node(at as usize)));
        let judge = if !context.count_flags.signs {
            SignJudge::Unsigned
        } else if series.samples.is_none() && context.is_worth_storing_signs(&context.estimates) {
            SignJudge::Stored(StoredSigns::new(context, series, control)?)
        } else {
            SignJudge::Computed(SubgraphSigns::new(context, series.samples, control)?)
        };
        Ok(Self {
            context,
            targets: targets.collect(),
            judge,
        })
    }

    pub fn add_errors(
        &self,
        rows: &[Row],
        tallies: &mut [Tally],
        (walks, scratch): (&mut Walks, &mut Scratch),
        control: &Control,
    ) -> Result<()> {
        let batches = &self.context.batches;
        // A refitted draw's batches share its regressions, so they must be consecutive.
        let run_len = match (&self.judge, batches.first()) {
            (SignJudge::Computed(_), Some(batch)) => batch.get_copy_count(),
            _ => rows.len().max(1),
        };
        for (rows, tallies) in rows.chunks(run_len).zip(tallies.chunks_mut(run_len)) {
            for batch in batches {
                let blocks = rows.chunks(batch.get_copy_count());
                let mut blocks =
                    Vec::from_iter(blocks.zip(tallies.chunks_mut(batch.get_copy_count())));
                // One estimate's signs then stay in the cache.
                blocks.sort_by_key(|(rows, _)| rows[0].estimate);
                for (rows, tallies) in blocks {
                    self.score_block(batch, rows, tallies, (walks, scratch), control)?;
                }
            }
        }
        Ok(())
    }

    /// Scores one copy of `batch` for each of `rows`.
    fn score_block(
        &self,
        batch: &SourceBatch,
        rows: &[Row],
        tallies: &mut [Tally],
        (walks, scratch): (&mut Walks, &mut Scratch),
        control: &Control,
    ) -> Result<()> {
        let truth = self.context.truth;
        walks.start(truth, std::iter::empty())?;
        for (copy, row) in rows.iter().enumerate() {
            for (lane, position) in batch.list_lanes(copy) {
                self.context.add_source(walks, lane, row, position);
            }
        }
        walks.run(truth, control)?;
        let errors = control.run_vectorised(
            #[inline(always)]
            || self.count_errors_by_word(walks),
        );
        for (copy, (row, tally)) in rows.iter().zip(tallies).enumerate() {
            tally.sid += errors[batch.get_words(copy)].iter().sum::<u64>() as i64;
            let Scratch { stored, subgraph } = scratch;
            *tally += match &self.judge {
                SignJudge::Unsigned => Tally::default(),
                SignJudge::Stored(signs) => {
                    signs.judge(row, (batch, copy), walks, stored, control)?
                }
                SignJudge::Computed(signs) => {
                    signs.judge(row, (batch, copy), walks, subgraph, control)?
                }
            };
        }
        control.tick(4 * truth.work())
    }

    #[inline(always)]
    fn count_errors_by_word(&self, walks: &Walks) -> [u64; WORDS] {
        let mut errors = [0; WORDS];
        for &target in &self.targets {
            walks.wrong(target as usize).add_word_counts(&mut errors);
        }
        errors
    }
}
