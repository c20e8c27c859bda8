//! The lines of a matrix, grouped by how many entries they have.

use std::iter::successors;

/// A ring of links for each length. The lines come first, and after them the head of each ring.
pub struct Buckets {
    lines: usize,
    next: Vec<u32>,
    previous: Vec<u32>,
}

impl Buckets {
    /// No line may ever be longer than the number of lines.
    pub fn new(lengths: impl ExactSizeIterator<Item = usize>) -> Self {
        let lines = lengths.len();
        let alone: Vec<u32> = (0..=2 * lines as u32).collect();
        let mut buckets = Self { lines, next: alone.clone(), previous: alone };
        lengths.enumerate().for_each(|(line, length)| buckets.set(line as u32, length));
        buckets
    }

    pub fn holding(&self, length: usize) -> impl Iterator<Item = u32> {
        let after = |link: usize| Some(self.next[link]).filter(|&line| (line as usize) < self.lines);
        successors(after(self.lines + length), move |&line| after(line as usize))
    }

    pub fn set(&mut self, line: u32, length: usize) {
        self.remove(line);
        let head = (self.lines + length) as u32;
        self.link(line, self.next[head as usize]);
        self.link(head, line);
    }

    pub fn remove(&mut self, line: u32) {
        self.link(self.previous[line as usize], self.next[line as usize]);
    }

    fn link(&mut self, first: u32, second: u32) {
        self.next[first as usize] = second;
        self.previous[second as usize] = first;
    }
}
