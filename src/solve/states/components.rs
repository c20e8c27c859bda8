//! Strongly connected components, without recursion (Tarjan, "Depth-first search and linear graph algorithms", 1972, in
//! Pearce's variant of 2016).

use crate::kernel::game::states::NodeId;

const UNSEEN: u32 = 0;
const DONE: u32 = u32::MAX;

/// Each component comes after all that it leads to. Its nodes are in the order in which the search left them.
#[derive(Default)]
pub struct Components {
    nodes: Vec<NodeId>,
    ends: Vec<u32>,
}

impl Components {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[NodeId]> + Clone {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.nodes[start as usize..end as usize])
    }

    /// Those components in which play can return to a node.
    pub fn cycles<'a>(&self, next: impl Fn(NodeId) -> &'a [NodeId]) -> impl Iterator<Item = &[NodeId]> {
        self.iter().filter(move |nodes| is_cycle(nodes, &next))
    }
}

#[inline]
pub fn is_cycle<'a>(component: &[NodeId], next: impl Fn(NodeId) -> &'a [NodeId]) -> bool {
    component.len() > 1 || next(component[0]).contains(&component[0])
}

/// Scratch space for searches in regions of one graph. Each takes time in proportion to its region.
pub struct Tarjan {
    lowest: Vec<u32>,
}

impl Tarjan {
    pub fn new(nodes: usize) -> Self {
        Self { lowest: vec![DONE; nodes] }
    }

    /// Edges that leave the region are ignored.
    pub fn components<'a>(
        &mut self,
        region: impl Iterator<Item = NodeId> + Clone,
        next: impl Fn(NodeId) -> &'a [NodeId],
    ) -> Components {
        let lowest = &mut self.lowest;
        region.clone().for_each(|node| lowest[node as usize] = UNSEEN);
        let (mut found, mut waiting, mut count) = (Components::default(), Vec::<NodeId>::new(), 0);
        // Each node of the path, with its next edge and its number.
        let mut path: Vec<(NodeId, u32, u32)> = Vec::new();
        for root in region {
            let mut fresh = Some(root).filter(|&root| lowest[root as usize] == UNSEEN);
            loop {
                if let Some(node) = fresh.take() {
                    count += 1;
                    lowest[node as usize] = count;
                    path.push((node, 0, count));
                }
                let Some((node, edge, number)) = path.last_mut() else { break };
                for &target in &next(*node)[*edge as usize..] {
                    if lowest[target as usize] == UNSEEN {
                        fresh = Some(target);
                        break;
                    }
                    lowest[*node as usize] = lowest[*node as usize].min(lowest[target as usize]);
                    *edge += 1;
                }
                if fresh.is_some() {
                    continue;
                }
                waiting.push(*node);
                if lowest[*node as usize] == *number {
                    let outsider = waiting.iter().rposition(|&other| lowest[other as usize] < *number);
                    for member in waiting.drain(outsider.map_or(0, |place| place + 1)..) {
                        lowest[member as usize] = DONE;
                        found.nodes.push(member);
                    }
                    found.ends.push(found.nodes.len() as u32);
                }
                path.pop();
            }
        }
        found
    }
}
