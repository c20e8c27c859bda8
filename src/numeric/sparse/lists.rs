//! The rows or the columns of a sparse matrix.

use std::ops::Index;

/// An index and the value there.
pub type Entry<T> = (u32, T);

/// Many lists of entries in one allocation. Each can still grow.
#[derive(Debug, Clone)]
pub struct Lists<T> {
    spans: Vec<Span>,
    entries: Vec<Entry<T>>,
}

/// A list lies at `start..end`, and may grow up to `limit` without moving.
#[derive(Debug, Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
    limit: u32,
}

impl<T: Clone> Lists<T> {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// The room that the entries of all lists take up.
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Entry<T>]> {
        (0..self.len()).map(|list| &self[list])
    }

    /// Adds a list after the last.
    pub fn push(&mut self, entries: impl IntoIterator<Item = Entry<T>>) {
        let start = self.entries.len() as u32;
        self.entries.extend(entries);
        let end = self.entries.len() as u32;
        self.spans.push(Span { start, end, limit: end });
    }

    /// Adds an entry to a list, which moves to the end of the allocation if it is full.
    pub fn append(&mut self, list: usize, entry: Entry<T>) {
        let span = &mut self.spans[list];
        if span.end == span.limit {
            let (start, length) = (self.entries.len() as u32, span.end - span.start);
            self.entries.extend_from_within(span.start as usize..span.end as usize);
            *span = Span { start, end: start + length, limit: start + 2 * length + 2 };
            self.entries.resize(span.limit as usize, entry.clone());
        }
        self.entries[span.end as usize] = entry;
        span.end += 1;
    }

    /// Takes the entry with this index out of a list, whose last entry takes its place.
    pub fn remove(&mut self, list: usize, index: u32) {
        if let Some(place) = self[list].iter().position(|entry| entry.0 == index) {
            let span = &mut self.spans[list];
            span.end -= 1;
            self.entries.swap(span.start as usize + place, span.end as usize);
        }
    }

    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> Lists<U> {
        let entries = self.entries.iter().map(|(index, value)| (*index, convert(value))).collect();
        Lists { spans: self.spans.clone(), entries }
    }

    /// Replaces each index by its place in `new_index`.
    pub fn renumber(&mut self, new_index: &[u32]) {
        for (index, _) in &mut self.entries {
            *index = new_index[*index as usize];
        }
    }

    /// The rows of these columns, or the reverse. Every index is below `count`.
    pub fn transposed(&self, count: usize) -> Self {
        let mut spans = vec![Span::default(); count];
        for (index, _) in self.iter().flatten() {
            spans[*index as usize].limit += 1;
        }
        let mut start = 0;
        for span in &mut spans {
            *span = Span { start, end: start, limit: start + span.limit };
            start = span.limit;
        }
        let mut entries = self.entries[..start as usize].to_vec();
        for (list, old) in self.iter().enumerate() {
            for (index, value) in old {
                let end = &mut spans[*index as usize].end;
                entries[*end as usize] = (list as u32, value.clone());
                *end += 1;
            }
        }
        Self { spans, entries }
    }
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { spans: Vec::new(), entries: Vec::new() }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [Entry<T>];

    #[inline]
    fn index(&self, list: usize) -> &[Entry<T>] {
        let span = self.spans[list];
        &self.entries[span.start as usize..span.end as usize]
    }
}

impl<T: Clone, L: IntoIterator<Item = Entry<T>>> FromIterator<L> for Lists<T> {
    fn from_iter<I: IntoIterator<Item = L>>(lists: I) -> Self {
        let mut all = Self::default();
        lists.into_iter().for_each(|list| all.push(list));
        all
    }
}
