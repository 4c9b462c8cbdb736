//! Lays the roads between the places of an act's map.

use super::node::Node;
use crate::rules::content::run::Site;
use crate::rules::random::Rng;

/// Rows too narrow for the promises would be tried for ever.
const MOST_TRIES: usize = 2000;

/// Shuffles each row and joins it to the next, until the lieutenants can be taken in every way that is promised.
pub(super) fn lay(map: &mut [Vec<Node>], rng: &mut Rng) {
    let Some((_, rows)) = map.split_last_mut() else { return };
    for _ in 0..MOST_TRIES {
        rows.iter_mut().for_each(|row| rng.shuffle(row));
        for row in 1..rows.len() {
            let width = rows[row].len();
            join_without_crossing(&mut rows[row - 1], width, rng);
        }
        if keeps_its_promises(rows) {
            break;
        }
    }
    // The boss waits on every road, and the player picks which. Rows that allow nothing better are joined so too.
    let first = if keeps_its_promises(rows) { rows.len().max(1) } else { 1 };
    for row in first..map.len() {
        let width = map[row].len();
        map[row - 1].iter_mut().for_each(|node| node.next = (0..width).collect());
    }
}

/// It leaves no node out.
fn join_without_crossing(row: &mut [Node], next_width: usize, rng: &mut Rng) {
    row.iter_mut().for_each(|node| node.next.clear());
    let mut from = 0;
    let mut to = 0;
    loop {
        row[from].next.push(to);
        let left = row.len() - 1 - from;
        let next_left = next_width - 1 - to;
        let steps = [
            (1, 0, left > 0 && left >= next_left),
            (0, 1, next_left > 0 && next_left >= left),
            (1, 1, left > 0 && next_left > 0),
        ];
        let weight = |&(across, on, open): &(usize, usize, bool)| u32::from(open) * if across == on { 1 } else { 2 };
        let Some(&(across, on, _)) = rng.weighted(&steps, weight) else { return };
        from += across;
        to += on;
    }
}

/// One path meets no lieutenant, one meets them all, and one meets all but each of them.
fn keeps_its_promises(rows: &[Vec<Node>]) -> bool {
    let holds_one = |row: &usize| rows[*row].iter().any(is_lieutenant);
    let posts: Vec<usize> = (0..rows.len()).filter(holds_one).collect();
    has_path(rows, &|_| false)
        && has_path(rows, &|row| posts.contains(&row))
        && posts.iter().all(|&passed| has_path(rows, &|row| row != passed && posts.contains(&row)))
}

/// Whether some path meets a lieutenant in just the rows that `meets` names.
fn has_path(rows: &[Vec<Node>], meets: &dyn Fn(usize) -> bool) -> bool {
    let mut open: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).collect();
    for (row, nodes) in rows.iter().enumerate() {
        open.retain(|&index| is_lieutenant(&nodes[index]) == meets(row));
        if open.is_empty() {
            return false;
        }
        open = open.iter().flat_map(|&index| &nodes[index].next).copied().collect();
    }
    true
}

fn is_lieutenant(node: &Node) -> bool {
    matches!(node.site, Site::Elite(_))
}
