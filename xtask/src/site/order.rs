//! Puts functions that resemble each other side by side. Gzip sees only the last 32 kB, so this
//! order compresses a few per cent better than the compiler's.

use std::collections::HashMap;

/// Functions resemble each other when they share runs of this many bytes.
const RUN: usize = 6;
/// A run in more functions than this says nothing about any of them.
const TOO_COMMON: usize = 100;
/// Over about this many bytes, a placed function loses its pull on the next.
const REACH: f32 = 3000.0;
/// Added to each function's count of runs, so that a tiny one does not win by a single run.
const HANDICAP: usize = 20;

/// The indices of `bodies`, each next one being the most like those just before it.
pub fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut runs = vec![Vec::new(); bodies.len()];
    for (function, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&function) {
                holders.push(function);
                runs[function].push(run);
            }
        }
    }

    let mut pull = vec![0.0_f32; bodies.len()];
    let mut waiting: Vec<usize> = (0..bodies.len()).rev().collect();
    let mut order = Vec::new();
    loop {
        let likeness =
            |at: &usize| pull[waiting[*at]] / (runs[waiting[*at]].len() + HANDICAP) as f32;
        let best = (0..waiting.len()).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let Some(best) = best else { return order };
        let placed = waiting.remove(best);
        order.push(placed);
        let fade = REACH / (REACH + bodies[placed].len() as f32);
        pull.iter_mut().for_each(|pull| *pull *= fade);
        let shared = runs[placed].iter().map(|run| &holders[run]);
        for holders in shared.filter(|holders| holders.len() < TOO_COMMON) {
            holders
                .iter()
                .for_each(|&function| pull[function] += 1.0 / holders.len() as f32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_functions_become_neighbours() {
        let bodies = [
            "a pair of cards",
            "higher or lower",
            "",
            "two of cards",
            "or lower still",
        ];
        assert_eq!(by_likeness(&bodies.map(str::as_bytes)), [0, 3, 1, 4, 2]);
    }
}
