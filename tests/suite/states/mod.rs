//! Games on states: the solver, the checks, Storm's models and the pages.

mod doubles;
mod drn;
mod graphs;
mod pages;
mod random;
mod rejections;
mod residues;
