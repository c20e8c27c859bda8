//! Where the other players' calls lead, while the strategy is still being found.

/// Up to so many other players, following each call is the quickest way.
const SHORT_LAP: usize = 8;

/// The calls so far form a tree, in which a count of numbers left points to the count that its call leaves.
pub struct Laps {
    others: usize,
    /// The calls from each count to the end.
    depths: Vec<u32>,
    /// The line of play of the latest count, from the end. The next count's line soon joins it.
    line: Vec<u32>,
}

impl Laps {
    pub fn new(players: u64) -> Self {
        Self { others: players as usize - 1, depths: vec![0], line: vec![0] }
    }

    /// What the others leave of the last count in `leaves`. Call it once for each count, from 0 up.
    #[inline]
    pub fn after_others(&mut self, leaves: &[u32]) -> u32 {
        let latest = leaves.len() - 1;
        if self.others <= SHORT_LAP || latest == 0 {
            return (0..self.others).fold(latest as u32, |left, _| leaves[left as usize]);
        }
        let depth = self.depths[leaves[latest] as usize] as usize + 1;
        self.depths.push(depth as u32);
        self.line.resize(depth + 1, 0);
        let mut left = latest as u32;
        for known in self.line.iter_mut().rev() {
            if *known == left {
                break;
            }
            *known = left;
            left = leaves[left as usize];
        }
        self.line[depth.saturating_sub(self.others)]
    }
}
