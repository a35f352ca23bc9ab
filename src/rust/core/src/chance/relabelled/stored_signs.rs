//! The sign errors of draws that only permute their estimate's signs.

use super::batch::SourceBatch;
use super::context::{Context, Row};
use crate::adjustment::Walks;
use crate::agreement::{EffectSource, PathRule};
use crate::chance::sign_rows::SignColumns;
use crate::chance::stored::EstimatedSigns;
use crate::chance::transpose::TILE;
use crate::chance::Series;
use crate::effects::SignLanes;
use crate::score::Tally;
use crate::{memory, Control, Result};

/// Transposing 64 rows costs about as much as looking up a pair for one in this many nodes.
const NODES_PER_LOOKUP: usize = 2;

/// The true effects of the 64 sources in one word of a batch.
#[derive(Default)]
struct WordSigns {
    /// The true positions of the targets that have a signed effect.
    targets: Vec<u32>,
    /// For each, the sources whose effect is positive, and negative.
    signs: Vec<[u64; 2]>,
    pair_count: usize,
}

pub struct StoredSigns<'a> {
    context: &'a Context<'a>,
    /// By batch, then by word.
    truth: Vec<Vec<WordSigns>>,
    estimates: Vec<EstimatedSigns>,
}

#[derive(Default)]
pub struct Scratch {
    columns: SignColumns,
    /// For each word of a copy, by true position, the pairs whose sign is waived.
    waived: Vec<u64>,
}

impl<'a> StoredSigns<'a> {
    pub fn new(context: &'a Context, series: &Series, control: &Control) -> Result<Self> {
        let store = |(): &mut (), index: usize, control: &Control| {
            let effects = EffectSource::from_graph(&series.estimates[index], PathRule::All)?;
            EstimatedSigns::new(&effects, control)
        };
        let list_words = |batch: &SourceBatch, signs: &[SignLanes]| {
            let mut words = Vec::from_iter(batch.get_words(0).map(|_| WordSigns::default()));
            for target in 0..context.truth.size() {
                let lanes = &signs[context.truth.node(target) as usize];
                for (index, word) in words.iter_mut().enumerate() {
                    word.push(target, [lanes.positive.0[index], lanes.negative.0[index]])?;
                }
            }
            Ok(words)
        };
        Ok(Self {
            context,
            truth: context.map_true_signs(control, list_words)?,
            estimates: control.map(series.estimates.len(), 16 * series.work(), store)?,
        })
    }

    /// The `signs_judged` and `sign_errors` of `row`, which has one copy of a batch in `walks`.
    pub fn judge(
        &self,
        row: &Row,
        (batch, copy): (&SourceBatch, usize),
        walks: &Walks,
        Scratch { columns, waived }: &mut Scratch,
        control: &Control,
    ) -> Result<Tally> {
        let (origins, mut tally) = (&row.mapping.origins[..], Tally::default());
        let (words, size) = (batch.get_words(copy), origins.len());
        // Each word's pass then reads an eighth of the memory.
        memory::resize(waived, words.len() * size)?;
        let waivable = self.context.get_waivable_lanes().0[0];
        for (first, masks) in (0..)
            .step_by(TILE)
            .zip(walks.get_wrong_masks().chunks(TILE))
        {
            for (waived, word) in waived.chunks_mut(size).zip(words.clone()) {
                for (bits, mask) in waived[first..].iter_mut().zip(masks) {
                    *bits = mask.0[word] & waivable;
                }
            }
        }
        let words = waived.chunks(size).zip(batch.sources.chunks(TILE));
        for ((waived, sources), truth) in words.zip(&self.truth[batch.index]) {
            let rows =
                self.estimates[row.estimate].select_rows(sources.iter().map(|&at| origins[at]));
            tally += control.run_vectorised(
                #[inline(always)]
                || {
                    if truth.pair_count * NODES_PER_LOOKUP < origins.len() {
                        return truth.judge(waived, |at, mask| rows.look_up(origins[at], mask));
                    }
                    columns.fill(&rows);
                    truth.judge(waived, |at, _| columns.get(origins[at]))
                },
            );
        }
        Ok(tally)
    }
}

impl WordSigns {
    fn push(&mut self, target: usize, signs: [u64; 2]) -> Result<()> {
        if signs != [0; 2] {
            memory::reserve(&mut self.targets, 1)?;
            memory::reserve(&mut self.signs, 1)?;
            self.targets.push(target as u32);
            self.signs.push(signs);
            self.pair_count += (signs[0] | signs[1]).count_ones() as usize;
        }
        Ok(())
    }

    /// `get_estimated` gives a target's estimated effects from the sources in a mask.
    #[inline(always)]
    fn judge(&self, waived: &[u64], get_estimated: impl Fn(usize, u64) -> [u64; 2]) -> Tally {
        let mut tally = Tally::default();
        for (&target, &[positive, negative]) in self.targets.iter().zip(&self.signs) {
            let charged = (positive | negative) & !waived[target as usize];
            let estimated = get_estimated(target as usize, charged);
            let agreeing = positive & estimated[0] | negative & estimated[1];
            tally.signs_judged += i64::from(charged.count_ones());
            tally.sign_errors += i64::from((charged & !agreeing).count_ones());
        }
        tally
    }
}
