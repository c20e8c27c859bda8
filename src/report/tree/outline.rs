//! The part of a tree that fits a picture: all of a small one, and the likeliest plays of a large one.

use super::named::NamedTree;
use crate::kernel::game::tree::Move;
use crate::numeric::float::to_f64;

const MOST_ROWS: usize = 36;
/// In a tree that must be folded, a node with more actions keeps one fewer than this, and a row for the rest.
const MOST_BRANCHES: usize = 3;

/// A node that is drawn.
pub struct Shown {
    pub node: usize,
    pub depth: usize,
    /// Its parent's place in the outline, and the move from there.
    pub from: Option<(usize, Move)>,
    /// The places of the children that are drawn. A folded node has none.
    pub children: Vec<usize>,
    /// The actions that are left out beside those.
    pub omitted: usize,
    /// The nodes in its subtree.
    pub size: usize,
    likelihood: f64,
}

/// The root comes first, and each node before its children.
pub fn outline(view: &NamedTree, most_depth: usize) -> Vec<Shown> {
    let (tree, family) = (view.tree, view.family());
    let is_large = tree.nodes.iter().filter(|node| node.set().is_none()).nth(MOST_ROWS).is_some();
    let shown = |node: usize, depth, from, likelihood| Shown {
        node,
        depth,
        from,
        children: Vec::new(),
        omitted: 0,
        size: family.size(node),
        likelihood,
    };
    let (mut outline, mut waiting, mut rows) = (vec![shown(0, 0, None, 1.0)], vec![0], 1);
    while let Some(place) = waiting.pop() {
        let Shown { node, depth, likelihood, .. } = outline[place];
        let Some(set) = tree.nodes[node].set().filter(|_| depth < most_depth) else { continue };
        // From the first formula on, the actions count as equally likely.
        let mut mix: Vec<f64> = view.mix(set).iter().take_while(|it| !it.is_formula()).map(to_f64).collect();
        let actions = tree.sets[set].actions.len();
        mix.resize(actions, (actions as f64).recip());
        let mut branches: Vec<(usize, usize)> = family.children(node).enumerate().collect();
        if is_large && branches.len() > MOST_BRANCHES {
            branches.sort_by(|a, b| mix[b.0].total_cmp(&mix[a.0]));
            branches.truncate(MOST_BRANCHES - 1);
            branches.sort_unstable();
        }
        let omitted = mix.len() - branches.len();
        let more_rows = branches.len() - 1 + omitted.min(1);
        if rows + more_rows > MOST_ROWS {
            continue;
        }
        (rows, outline[place].omitted) = (rows + more_rows, omitted);
        for (action, child) in branches {
            let new = outline.len();
            outline.push(shown(child, depth + 1, Some((place, Move { set, action })), likelihood * mix[action]));
            outline[place].children.push(new);
            waiting.insert(0, new);
        }
        waiting.sort_by(|&a, &b| outline[a].likelihood.total_cmp(&outline[b].likelihood));
    }
    outline
}
