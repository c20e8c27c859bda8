//! The children of each node, for passes that skip subtrees.

use super::Tree;

/// Nodes are positions in the tree's preorder.
#[derive(Debug)]
pub struct Branches {
    /// Where each node's children start in `children`, and at last the length of that list.
    starts: Vec<u32>,
    children: Vec<u32>,
}

impl Tree {
    /// The tree is valid.
    pub(crate) fn branches(&self) -> Branches {
        let mut starts = vec![0_u32];
        for (position, node) in self.nodes.iter().enumerate() {
            starts.push(starts[position] + node.set().map_or(0, |set| self.sets[set].actions.len() as u32));
        }
        let (mut children, mut path) = (vec![0; self.nodes.len() - 1], Vec::<usize>::new());
        for (position, visit) in self.walk().enumerate() {
            path.truncate(visit.depth);
            if let Some((&parent, step)) = path.last().zip(visit.via) {
                children[starts[parent] as usize + step.action] = position as u32;
            }
            path.push(position);
        }
        Branches { starts, children }
    }
}

impl Branches {
    /// The child at the end of each action, first to last.
    #[inline]
    pub fn of(&self, node: usize) -> &[u32] {
        &self.children[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}
