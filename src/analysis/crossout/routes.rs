//! The ways to clear a board under Arrows, each weighed by how easy its hits are.

use crate::rules::crossout::Size;

/// A set of rows and columns, a bit for each. The live cells are always where some of them cross.
type Lines = usize;

/// Live cells that share a range.
pub struct Target {
    /// Each cell's row and column.
    cells: Vec<Lines>,
    /// How easy it is to hit one of them.
    ease: f64,
    /// The chance that two of them hold the same number.
    twinning: f64,
}

impl Target {
    pub fn new(size: Size, cells: impl Iterator<Item = usize>, ease: f64, twinning: f64) -> Self {
        let lines = |at| 1 << size.row(at) | 1 << (size.side() + size.column(at));
        Self {
            cells: cells.map(lines).collect(),
            ease,
            twinning,
        }
    }
}

/// For each target, the ease of all the routes that begin by hitting it.
pub fn traffic(size: Size, targets: &[Target]) -> Vec<f64> {
    let mut routes = Routes {
        side: size.side(),
        targets,
        known: vec![None; 1 << (2 * size.side())],
    };
    let cells = targets.iter().flat_map(|target| &target.cells);
    let live = cells.fold(0, |all, lines| all | lines);
    let through = |target| routes.through(target, live);
    targets.iter().map(through).collect()
}

struct Routes<'a> {
    side: usize,
    targets: &'a [Target],
    /// What `across` has found, by [`Lines`].
    known: Vec<Option<f64>>,
}

impl Routes<'_> {
    /// The ease of all the routes that clear these lines' cells.
    fn across(&mut self, live: Lines) -> f64 {
        let columns = (live >> self.side).count_ones();
        let most_hits = columns.min(live.count_ones() - columns);
        if most_hits == 0 {
            return 1.0;
        }
        if let Some(ease) = self.known[live] {
            return ease;
        }
        let targets = self.targets.iter();
        let sum: f64 = targets.map(|target| self.through(target, live)).sum();
        // The sum has each route once for every hit that it can begin with.
        let ease = sum / f64::from(most_hits);
        self.known[live] = Some(ease);
        ease
    }

    fn through(&mut self, target: &Target, live: Lines) -> f64 {
        let cells = || target.cells.iter().filter(|&&cell| cell & live == cell);
        let Some(lines) = cells().copied().reduce(|all, cell| all | cell) else {
            return 0.0;
        };
        // Cells that hold the same number fall to one hit, which clears the lines of them all.
        let together: f64 = cells().skip(1).map(|_| target.twinning).product();
        let after_all = together * self.across(live & !lines);
        let after = |cell: &Lines| after_all + (1.0 - together) * self.across(live & !cell);
        target.ease * cells().map(after).sum::<f64>()
    }
}
