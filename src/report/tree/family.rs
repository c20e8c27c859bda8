//! How the nodes of a tree's flat list are related.

use crate::kernel::game::tree::{Move, Tree};

pub struct Family {
    links: Vec<Link>,
    /// The nodes of each information set.
    members: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Default)]
struct Link {
    parent: u32,
    set: u32,
    action: u32,
    depth: u32,
    /// Where the first two moves on the way here lead.
    second: u32,
    /// The nodes in its subtree.
    size: u32,
}

impl Family {
    pub fn of(tree: &Tree) -> Self {
        let (mut links, mut members, mut path) = (Vec::new(), vec![Vec::new(); tree.sets.len()], Vec::new());
        for (node, visit) in tree.walk().enumerate() {
            path.truncate(visit.depth);
            let parent = path.last().copied().unwrap_or(0);
            let (set, action) = visit.via.map_or((0, 0), |step| (step.set as u32, step.action as u32));
            path.push(node as u32);
            links.push(Link {
                parent,
                set,
                action,
                depth: visit.depth as u32,
                second: path[visit.depth.min(2)],
                size: 1,
            });
            visit.node.set().into_iter().for_each(|set| members[set].push(node));
        }
        for node in (1..links.len()).rev() {
            let Link { parent, size, .. } = links[node];
            links[parent as usize].size += size;
        }
        Self { links, members }
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let inside = move |child: usize| (child < node + self.size(node)).then_some(child);
        std::iter::successors(inside(node + 1), move |&child| inside(child + self.size(child)))
    }

    /// The node's parent, and the move from there.
    pub fn from(&self, node: usize) -> Option<(usize, Move)> {
        let Link { parent, set, action, .. } = self.links[node];
        (node > 0).then_some((parent as usize, Move { set: set as usize, action: action as usize }))
    }

    pub fn size(&self, node: usize) -> usize {
        self.links[node].size as usize
    }

    pub fn depth(&self, node: usize) -> usize {
        self.links[node].depth as usize
    }

    pub fn second(&self, node: usize) -> usize {
        self.links[node].second as usize
    }

    pub fn members(&self, set: usize) -> &[usize] {
        &self.members[set]
    }
}
