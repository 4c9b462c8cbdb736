//! Every handful of up to six faces, whatever their order, and the best way to reroll among them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

const MOST_DICE: usize = 6;
/// The handful with no dice.
pub const EMPTY: usize = 0;

pub struct Handful {
    pub faces: Vec<u8>,
    /// With one more die, by its face less one.
    with: [usize; 6],
    /// With one die fewer, once for each face that it shows.
    pub without: Vec<usize>,
}

/// The smallest first.
pub static HANDFULS: LazyLock<Vec<Handful>> = LazyLock::new(|| {
    let mut all = vec![Handful { faces: Vec::new(), with: [EMPTY; 6], without: Vec::new() }];
    let (mut known, mut next) = (BTreeMap::new(), EMPTY);
    while all[next].faces.len() < MOST_DICE {
        for face in 1..=6 {
            let mut faces = [&all[next].faces[..], &[face]].concat();
            faces.sort_unstable();
            let larger = *known.entry(faces.clone()).or_insert_with(|| {
                all.push(Handful { faces, with: [EMPTY; 6], without: Vec::new() });
                all.len() - 1
            });
            all[next].with[usize::from(face - 1)] = larger;
            all[larger].without.push(next);
        }
        next += 1;
    }
    all
});

pub fn with(handful: usize, face: u8) -> usize {
    HANDFULS[handful].with[usize::from(face - 1)]
}

/// How many handfuls have at most this many dice.
pub fn count(dice: usize) -> usize {
    HANDFULS.partition_point(|handful| handful.faces.len() <= dice)
}

/// The mean worth of holding each handful and rolling the rest of `dice`, with `rolls` rolls to go and the best holds
/// between them. `ends` is the worth of ending on each whole handful, and `toll` the price of each later roll.
pub fn holding(ends: &[i32], dice: usize, rolls: i32, toll: i32) -> Vec<i32> {
    let (parts, mut worths) = (count(dice - 1), ends.to_vec());
    for roll in 1..=rolls {
        for held in (0..parts).rev() {
            worths[held] = HANDFULS[held].with.iter().map(|&larger| worths[larger]).sum::<i32>() / 6;
        }
        for held in (1..ends.len()).filter(|_| roll < rolls) {
            let smaller = HANDFULS[held].without.iter().map(|&smaller| worths[smaller]).max().unwrap_or(i32::MIN);
            worths[held] = if held < parts { worths[held].max(smaller) } else { ends[held].max(smaller - toll) };
        }
    }
    worths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_rolls_make_five_alike_as_often_as_they_are_known_to() {
        let is_five_alike = |handful: &Handful| handful.faces.len() == 5 && handful.faces[0] == handful.faces[4];
        let ends: Vec<i32> = HANDFULS[..count(5)].iter().map(|end| 1_000_000 * i32::from(is_five_alike(end))).collect();
        assert_eq!(HANDFULS.len(), 924);
        // 1 in 1,296 at once, and 4.603% with the best holds.
        assert_eq!(holding(&ends, 5, 1, 0)[EMPTY], 771);
        assert_eq!(holding(&ends, 5, 3, 0)[EMPTY] / 100, 460);
    }
}
