//! The inverse of the R factor of a node's parents, grown one parent at a time.
//!
//! Each parent adds a *direction*: the multiple of the parents so far that has unit
//! length and is orthogonal to the earlier directions. They are stored in zero-padded
//! tiles, so that even a regression on a few parents runs as vector code.

/// The rounding error on columns of unit length.
pub const ROUNDING_ERROR: f64 = 1e-12;
pub const WIDTH: usize = 4;

/// A number for each of `WIDTH` consecutive parents or directions.
pub type Chunk = [f64; WIDTH];

#[derive(Default)]
pub struct Factorisation {
    /// The number of parents.
    pub len: usize,
    /// Block `b` has `b + 1` tiles, with a chunk of each of `WIDTH` directions. The
    /// direction of a parent that is collinear with earlier ones is zero.
    tiles: Vec<[Chunk; WIDTH]>,
    /// The child's projection on each direction.
    child_projections: Vec<Chunk>,
    /// By parent, between columns of unit length.
    pub weights: Vec<Chunk>,
    /// By parent, the variance inflation factor.
    pub inflations: Vec<Chunk>,
}

impl Factorisation {
    pub fn clear(&mut self) {
        self.len = 0;
        self.tiles.clear();
        self.child_projections.clear();
        self.weights.clear();
        self.inflations.clear();
    }

    #[inline(always)]
    fn get_block(&self, block: usize) -> &[[Chunk; WIDTH]] {
        &self.tiles[block * (block + 1) / 2..][..=block]
    }

    /// Replaces a new parent's correlations with the parents by its projections on the
    /// directions. Returns the sums of those times themselves, and times the child's.
    #[inline(always)]
    pub fn project(&self, chunks: &mut [Chunk]) -> (f64, f64) {
        let (mut squares, mut products) = ([0.0; WIDTH], [0.0; WIDTH]);
        for (block, child) in self.child_projections.iter().enumerate().rev() {
            let mut sums = [[0.0; WIDTH]; WIDTH];
            for (tile, chunk) in self.get_block(block).iter().zip(&*chunks) {
                for direction in 0..WIDTH {
                    add_products(&mut sums[direction], &tile[direction], chunk);
                }
            }
            let projections = [sum(sums[0]), sum(sums[1]), sum(sums[2]), sum(sums[3])];
            add_products(&mut squares, &projections, &projections);
            add_products(&mut products, &projections, child);
            chunks[block] = projections;
        }
        (sum(squares), sum(products))
    }

    /// Adds a parent with these `projections`, whose residual has this `norm` and
    /// this `product` with the child. `direction` is scratch space.
    #[inline(always)]
    pub fn add_parent(
        &mut self,
        projections: &[Chunk],
        (norm, product): (f64, f64),
        direction: &mut Vec<Chunk>,
    ) {
        let (last, offset) = (self.len / WIDTH, self.len % WIDTH);
        direction.clear();
        direction.resize(last + 1, [0.0; WIDTH]);
        direction[last] = std::array::from_fn(|index| f64::from(index == offset));
        for (block, projections) in projections[..self.weights.len()].iter().enumerate() {
            for (tile, chunk) in self.get_block(block).iter().zip(direction.iter_mut()) {
                let mut total = *chunk;
                for index in 0..WIDTH {
                    add_products(&mut total, &tile[index], &[-projections[index]; WIDTH]);
                }
                *chunk = total;
            }
        }
        if offset == 0 {
            self.tiles
                .resize(self.tiles.len() + last + 1, Default::default());
            for chunks in [
                &mut self.child_projections,
                &mut self.weights,
                &mut self.inflations,
            ] {
                chunks.push([0.0; WIDTH]);
            }
        }
        self.len += 1;
        let (scale, is_independent) = (1.0 / norm.max(1e-15), norm > ROUNDING_ERROR);
        let child = if is_independent { product * scale } else { 0.0 };
        self.child_projections[last][offset] = child;
        let tiles = &mut self.tiles[last * (last + 1) / 2..];
        for index in 0..=last {
            let mut scaled = [0.0; WIDTH];
            add_products(&mut scaled, &direction[index], &[scale; WIDTH]);
            add_products(&mut self.inflations[index], &scaled, &scaled);
            if is_independent {
                add_products(&mut self.weights[index], &scaled, &[child; WIDTH]);
                tiles[index][offset] = scaled;
            }
        }
    }

    /// Each parent's weight and variance inflation factor.
    #[inline(always)]
    pub fn list_estimates(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        let weights = self.weights.as_flattened()[..self.len].iter().copied();
        weights.zip(self.inflations.as_flattened().iter().copied())
    }
}

#[inline(always)]
fn add_products(sums: &mut Chunk, a: &Chunk, b: &Chunk) {
    let [s, a, b] = [*sums, *a, *b];
    *sums = [
        s[0] + a[0] * b[0],
        s[1] + a[1] * b[1],
        s[2] + a[2] * b[2],
        s[3] + a[3] * b[3],
    ];
}

#[inline(always)]
fn sum([a, b, c, d]: Chunk) -> f64 {
    (a + b) + (c + d)
}
