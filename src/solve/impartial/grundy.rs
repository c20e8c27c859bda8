//! The Grundy number of each position, after those of all that its moves leave: a depth-first search.

use crate::kernel::argument::GrundyNumbers;
use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::game::impartial::{Impartial, Positions};
use crate::kernel::proof::impartial::grundy::{Claim, Evidence};
use crate::kernel::proof::{Document, Proof};
use crate::request::search::Watch;

/// In place of a rank: a position that has not been met, and one that is on the path.
const UNMET: u32 = u32::MAX;
const OPEN: u32 = u32::MAX - 1;
/// The moves of a cycle that are shown.
const MOST_SHOWN: usize = 8;

/// A position on the path, and how far its moves, and the parts of the current one, have been searched.
struct Visit {
    position: u32,
    current: usize,
    part: usize,
}

pub fn prove(game: Impartial, watch: &Watch) -> Result<Proof> {
    let (claim, evidence) = solve(&game, watch)?;
    Ok(Document::<GrundyNumbers>::new(game, claim, evidence).into())
}

pub fn solve(game: &Impartial, watch: &Watch) -> Result<(Claim, Evidence)> {
    let positions = &game.positions;
    let (mut numbers, mut ranks) = (vec![0; positions.len()], vec![UNMET; positions.len()]);
    let (mut path, mut marks, mut done) = (Vec::new(), Vec::new(), 0);
    let visit = |position| Visit { position, current: positions.moves(position).start, part: 0 };
    // Later positions tend to be the smaller ones, so the path stays short.
    for root in positions.all().rev() {
        path.extend((ranks[root as usize] == UNMET).then(|| visit(root)));
        while let Some(top) = path.last_mut() {
            let position = top.position;
            ranks[position as usize] = OPEN;
            match top.next_unranked(positions, &ranks) {
                Some(next) if ranks[next as usize] == OPEN => return Err(cycle(positions, &path, next)),
                Some(next) => path.push(visit(next)),
                None => {
                    numbers[position as usize] = least_excluded(positions, position, &numbers, &mut marks);
                    ranks[position as usize] = done;
                    done += 1;
                    path.pop();
                    watch.now_and_then("positions solved", done.into(), positions.len() as u64)?;
                }
            }
        }
    }
    Ok((Claim { grundy: of_sum(&game.start, &numbers) }, Evidence { numbers, ranks }))
}

impl Visit {
    fn next_unranked(&mut self, positions: &Positions, ranks: &[u32]) -> Option<u32> {
        let end = positions.moves(self.position).end;
        while self.current < end {
            let parts = &positions.parts(self.current)[self.part..];
            if let Some(at) = parts.iter().position(|&part| ranks[part as usize] >= OPEN) {
                self.part += at;
                return Some(parts[at]);
            }
            (self.current, self.part) = (self.current + 1, 0);
        }
        None
    }
}

fn of_sum(parts: &[u32], numbers: &[u32]) -> u32 {
    parts.iter().fold(0, |sum, &part| sum ^ numbers[part as usize])
}

fn least_excluded(positions: &Positions, position: u32, numbers: &[u32], marks: &mut Vec<bool>) -> u32 {
    let moves = positions.moves(position);
    let most = moves.len();
    marks.clear();
    marks.resize(most + 1, false);
    moves.for_each(|each| marks[most.min(of_sum(positions.parts(each), numbers) as usize)] = true);
    marks.iter().position(|&mark| !mark).unwrap_or(most) as u32
}

#[cold]
fn cycle(positions: &Positions, path: &[Visit], again: u32) -> Error {
    let mut circle: Vec<&Visit> = path.iter().skip_while(|visit| visit.position != again).collect();
    // Begin with the position that is nearest to the start.
    let nearest = (0..circle.len()).min_by_key(|&at| circle[at].position).unwrap_or(0);
    circle.rotate_left(nearest);
    let name = |visit: &Visit| quote(positions.name(visit.position));
    let step = |visit: &&Visit| format!("{} [{}] -> ", name(visit), quote(positions.label(visit.current)));
    let mut way: String = circle.iter().take(MOST_SHOWN).map(step).collect();
    if circle.len() > MOST_SHOWN {
        way += &format!("… {} more … -> ", circle.len() - MOST_SHOWN);
    }
    invalid!("an impartial game must end, but its positions have a cycle: {way}{}", name(circle[0]))
}
