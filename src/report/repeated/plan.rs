//! A repeated table and its plan in words, and the ways to leave the plan for one round.

use crate::kernel::game::repeated::Repeated;
use crate::kernel::number::Number;
use crate::kernel::proof::repeated::Deviation;
use crate::report::cast::table_title;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::table::sheet::Sheet;
use crate::report::wording::{join_and, short_list};

const MOST_STATES: usize = 12;
const MOST_CELLS: usize = 4;

pub const ONE_DEVIATION: &str = "A state is worth to each player her payoff in its cell, plus the discount times what the \
    next state is worth. These equations have one solution. Since later rounds count for less and less, the plan is \
    subgame perfect just if nobody gains, in any state, by leaving it for one round and keeping to it afterwards. \
    Where the plan holds, every such deviation is checked. Where it fails, one that pays is enough.";

pub fn title(game: &Repeated) -> String {
    format!("{}, repeated for ever", table_title(&game.table, "two-player"))
}

pub fn describe(game: &Repeated, page: &mut Page) {
    let sheet = Sheet::of(&game.table);
    sheet.describe(page, &Vec::from_iter(game.states.iter().map(|state| state.play)));
    page.say(format!(
        "This table is played again and again, and all see what was played. Each round counts {} times as much as the \
         one before. The plan starts in the first of these states:",
        page.exact(&game.discount)
    ));
    let grid = Grid::new(["State", "Play", "Next state"]).words_in(1).words_in(2);
    page.grid(grid.rows(page.pick(game.states.len(), MOST_STATES), |state| {
        vec![
            game.states[state].name.clone(),
            sheet.cell(game.states[state].play),
            next_states(game, &sheet, state, page),
        ]
    }));
}

/// The state that follows the most cells is told last, as the rest.
fn next_states(game: &Repeated, sheet: &Sheet, state: usize, page: &Page) -> String {
    let (phase, mut cells) = (&game.states[state], Vec::from_iter(0..game.states[state].after.len()));
    cells.sort_by_key(|&cell| phase.after[cell]);
    let mut groups: Vec<&[usize]> = cells.chunk_by(|&a, &b| phase.after[a] == phase.after[b]).collect();
    groups.sort_by_key(|group| (group.len(), !group.contains(&phase.play)));
    short_list(page.pick(groups.len(), MOST_CELLS), |at| {
        let (group, name) = (groups[at], &game.states[phase.after[groups[at][0]]].name);
        match at + 1 == groups.len() {
            true if at == 0 => name.clone(),
            true => format!("else {name}"),
            false => {
                let cells = short_list(page.pick(group.len(), MOST_CELLS), |at| sheet.cell(group[at]));
                format!("{name} after {}", join_and(&cells))
            }
        }
    })
    .join("; ")
}

/// Every way to leave the plan for one round.
pub fn deviations(game: &Repeated) -> impl Iterator<Item = Deviation> {
    game.states.iter().enumerate().flat_map(move |(state, phase)| {
        game.table.views().into_iter().flat_map(move |view| {
            let others = (0..view.strategies).filter(move |&own| own != view.split(phase.play).0);
            others.map(move |strategy| Deviation { state, player: view.player, strategy })
        })
    })
}

/// What a deviation gains in its round, and what it loses afterwards. `values` are the checked worths of the states.
pub fn stakes(
    game: &Repeated,
    values: &[Vec<Number>],
    Deviation { state, player, strategy }: Deviation,
) -> [Number; 2] {
    let (view, phase) = (game.table.view(player), &game.states[state]);
    let cell = view.cell(strategy, view.split(phase.play).1);
    let now = &*game.table.payoff(player, cell) - &*game.table.payoff(player, phase.play);
    [now, &game.discount * &(&values[player][phase.after[phase.play]] - &values[player][phase.after[cell]])]
}

/// Such as `Defect by the row player in "agreement"`.
pub fn named(game: &Repeated, sheet: &Sheet, Deviation { state, player, strategy }: Deviation) -> String {
    format!("{} by {} in \"{}\"", sheet.strategy(player, strategy), sheet.player(player), game.states[state].name)
}
