//! An order of elimination with little fill: next comes the node with the fewest pairs of an edge in and an edge out
//! (Markowitz's rule, on the diagonal).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

use crate::kernel::budget::Budget;
use crate::kernel::error::Result;
use crate::request::search::Watch;

/// What it costs to queue a node anew, in word operations.
const COST_TO_QUEUE: u64 = 40;

/// `next` has the targets of each node's edges. Fails if the elimination would be far past the checker's budget.
pub fn least_fill(mut next: Vec<Vec<u32>>, watch: &Watch) -> Result<Vec<u32>> {
    let (count, mut budget) = (next.len(), Budget::default());
    budget.allow_words(next.iter().map(|targets| 1 + targets.len() as u64).sum::<u64>() / 4);
    // A node that leads nearly everywhere would be searched at each step, and belongs at the end anyway.
    let is_hub: Vec<bool> = next.iter().map(|targets| targets.len() > 10 * count.isqrt()).collect();
    let mut before = vec![Vec::new(); count];
    for (node, targets) in (0..).zip(&mut next) {
        targets.retain(|&target| target != node && !is_hub[target as usize] && !is_hub[node as usize]);
        targets.sort_unstable();
        targets.dedup();
        targets.iter().for_each(|&target| before[target as usize].push(node));
    }
    // `before` keeps the nodes that are gone, and these counts do not.
    let mut edges_in: Vec<usize> = before.iter().map(Vec::len).collect();
    let key = |node: u32, next: &[Vec<u32>], edges_in: &[usize]| {
        Reverse(((next[node as usize].len() as u64) * (edges_in[node as usize] as u64), node))
    };
    let nodes = 0..count as u32;
    let mut queue: BinaryHeap<_> =
        nodes.clone().filter(|&node| !is_hub[node as usize]).map(|node| key(node, &next, &edges_in)).collect();
    let (mut order, mut is_gone) = (Vec::with_capacity(count), vec![false; count]);
    let (mut marks, mut mark) = (vec![0_u64; count], 0);
    while let Some(entry @ Reverse((pairs, node))) = queue.pop() {
        if is_gone[node as usize] || entry != key(node, &next, &edges_in) {
            continue;
        }
        // What is left is dense, so its order matters little.
        if 2 * pairs.isqrt() > (count - order.len()) as u64 {
            break;
        }
        watch.now_and_then("steps of a cycle", order.len() as u64, count as u64)?;
        order.push(node);
        is_gone[node as usize] = true;
        let (mut sources, targets) = (take(&mut before[node as usize]), take(&mut next[node as usize]));
        sources.retain(|&source| !is_gone[source as usize]);
        budget.spend(COST_TO_QUEUE * (sources.len() + targets.len()) as u64)?;
        for &source in &sources {
            let own = &mut next[source as usize];
            budget.spend((own.len() + targets.len()) as u64)?;
            own.retain(|&target| target != node);
            mark += 1;
            own.iter().chain([&source]).for_each(|&known| marks[known as usize] = mark);
            for &target in targets.iter().filter(|&&target| marks[target as usize] != mark) {
                budget.spend(COST_TO_QUEUE)?;
                own.push(target);
                before[target as usize].push(source);
                edges_in[target as usize] += 1;
            }
        }
        targets.iter().for_each(|&target| edges_in[target as usize] -= 1);
        queue.extend(sources.iter().chain(&targets).map(|&changed| key(changed, &next, &edges_in)));
    }
    order.extend(nodes.clone().filter(|&node| !is_gone[node as usize] && !is_hub[node as usize]));
    order.extend(nodes.filter(|&node| is_hub[node as usize]));
    Ok(order)
}
