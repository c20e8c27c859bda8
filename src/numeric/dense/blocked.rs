//! A blocked tableau: a matrix of doubles under Gauss-Jordan pivots, which are applied a block at a time (Quintana,
//! Quintana, Sun and van de Geijn, "A note on parallel matrix inversion", 2001).
//!
//! One pivot alone would stream the whole matrix through the cache for two operations an entry.
//! The order of operations is the same for any processor and any number of threads, and none is
//! fused, so the results are the same too.
//!
//! The inner loops are compiled for AVX-512, for AVX2 and for the baseline, and the processor's best is chosen at run
//! time, so a plain `cargo install` gets them.

use multiversion::multiversion;
use multiversion::target::match_target;
use rayon::prelude::*;

use super::{Dense, Tableau};
use crate::numeric::Doubles;

/// Columns that are stored, and updated, together.
const PANEL: usize = 32;
/// Rows that are updated together.
const BAND: usize = 4;
/// Pivots in one block.
const DEPTH: usize = 32;
/// The fewest strips that are worth handing to another thread.
const STRIPS_PER_THREAD: usize = 2_000;

/// One row of one panel, on cache lines of its own.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Strip([f64; PANEL]);

/// The matrix is `panels`, minus the outer product of each pending column and row.
pub struct BlockedTableau {
    height: usize,
    width: usize,
    panels: Vec<Panel>,
    pending_columns: Vec<Vec<f64>>,
}

struct Panel {
    rows: Vec<Strip>,
    pending_rows: Vec<Strip>,
}

impl Dense for Doubles {
    type Tableau = BlockedTableau;

    const PRODUCTS_PER_THREAD: usize = 50_000;

    fn tableau(&self, [height, width]: [usize; 2], entry: impl Fn(usize, usize) -> f64) -> BlockedTableau {
        let panel = |first: usize| {
            let mut rows = vec![Strip::default(); height.next_multiple_of(BAND)];
            for (row, strip) in rows[..height].iter_mut().enumerate() {
                strip.0.iter_mut().zip(first..width).for_each(|(place, column)| *place = entry(row, column));
            }
            Panel { rows, pending_rows: Vec::with_capacity(DEPTH) }
        };
        BlockedTableau {
            height,
            width,
            panels: (0..width).step_by(PANEL).map(panel).collect(),
            pending_columns: Vec::new(),
        }
    }
}

impl Tableau<f64> for BlockedTableau {
    fn row(&self, row: usize) -> Vec<f64> {
        let factors: Vec<f64> = self.pending_columns.iter().map(|column| column[row]).collect();
        let mut entries = current_row(&self.panels, row, &factors);
        entries.truncate(self.width);
        entries
    }

    fn column(&self, column: usize) -> Vec<f64> {
        current_column(&self.panels[column / PANEL], column % PANEL, self.height, &self.pending_columns)
    }

    fn update(&mut self, at: [usize; 2], column: Vec<f64>, row: &[f64]) {
        self.pending_columns.iter_mut().for_each(|pending| pending[at[0]] = 0.0);
        let own = &mut self.panels[at[1] / PANEL];
        own.rows.iter_mut().chain(&mut own.pending_rows).for_each(|strip| strip.0[at[1] % PANEL] = 0.0);
        for (panel, entries) in self.panels.iter_mut().zip(row.chunks(PANEL)) {
            panel.rows[at[0]] = Strip::default();
            let mut strip = Strip::default();
            strip.0[..entries.len()].copy_from_slice(entries);
            panel.pending_rows.push(strip);
        }
        self.pending_columns.push(column);
        if self.pending_columns.len() == DEPTH {
            self.catch_up();
        }
    }
}

impl BlockedTableau {
    /// Applies the pending pivots.
    pub fn catch_up(&mut self) {
        let mut bands = vec![[[0.0; BAND]; DEPTH]; self.height.div_ceil(BAND)];
        for (pivot, column) in self.pending_columns.drain(..).enumerate() {
            for (band, entries) in bands.iter_mut().zip(column.chunks(BAND)) {
                band[pivot].iter_mut().zip(entries).for_each(|(place, &entry)| *place = entry);
            }
        }
        let panels = self.panels.par_iter_mut().with_min_len(STRIPS_PER_THREAD.div_ceil(self.height));
        panels.for_each(|panel| update(panel, &bands));
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn current_row(panels: &[Panel], row: usize, factors: &[f64]) -> Vec<f64> {
    let mut entries = Vec::with_capacity(panels.len() * PANEL);
    for panel in panels {
        let mut strip = panel.rows[row].0;
        for (pending, factor) in panel.pending_rows.iter().zip(factors) {
            for (entry, pending) in strip.iter_mut().zip(&pending.0) {
                *entry -= factor * pending;
            }
        }
        entries.extend_from_slice(&strip);
    }
    entries
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn current_column(panel: &Panel, place: usize, height: usize, pending_columns: &[Vec<f64>]) -> Vec<f64> {
    let mut entries: Vec<f64> = panel.rows[..height].iter().map(|strip| strip.0[place]).collect();
    for (column, row) in pending_columns.iter().zip(&panel.pending_rows) {
        let factor = row.0[place];
        for (entry, pending) in entries.iter_mut().zip(column) {
            *entry -= factor * pending;
        }
    }
    entries
}

/// Updates a tile at a time, which is as wide as the vector registers can hold.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn update(panel: &mut Panel, bands: &[[[f64; BAND]; DEPTH]]) {
    const TILE: usize = match_target! { "x86_64+avx512f" => 32, "x86_64+avx2" => 8, _ => 4, };
    for (strips, band) in panel.rows.as_chunks_mut::<BAND>().0.iter_mut().zip(bands) {
        for part in 0..PANEL / TILE {
            let [mut first, mut second, mut third, mut fourth] =
                strips.each_ref().map(|strip| strip.0.as_chunks::<TILE>().0[part]);
            for (pending, factors) in panel.pending_rows.iter().zip(band) {
                let pending = &pending.0.as_chunks::<TILE>().0[part];
                for place in 0..TILE {
                    first[place] -= factors[0] * pending[place];
                    second[place] -= factors[1] * pending[place];
                    third[place] -= factors[2] * pending[place];
                    fourth[place] -= factors[3] * pending[place];
                }
            }
            for (strip, tile) in strips.iter_mut().zip([first, second, third, fourth]) {
                strip.0.as_chunks_mut::<TILE>().0[part] = tile;
            }
        }
    }
    panel.pending_rows.clear();
}
