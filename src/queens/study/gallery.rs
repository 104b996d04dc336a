//! The solutions as a collection: grouped by symmetry, and written out as text.

use crate::board::size::Size;
use crate::queens::plain;

/// The eight images of a solution under rotation and reflection, itself included.
pub fn images(columns: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let last = columns.len() as u8 - 1;
    (0..8).map(move |symmetry| {
        let mut image = vec![0; columns.len()];
        for (row, &col) in (0..).zip(columns) {
            let (row, col) = if symmetry & 4 == 0 { (row, col) } else { (col, row) };
            let flipped =
                |place: u8, bit: u8| if symmetry & bit == 0 { place } else { last - place };
            image[usize::from(flipped(row, 2))] = flipped(col, 1);
        }
        image
    })
}

/// The numbers of the solutions in each group, counted from 1. All are in ascending order.
pub fn symmetry_groups(size: Size) -> Vec<Vec<u32>> {
    let solutions = plain::solutions(size);
    let mut group_of = vec![None; solutions.len()];
    let mut groups: Vec<Vec<u32>> = Vec::new();
    for (index, solution) in solutions.iter().enumerate() {
        let group = group_of[index].unwrap_or_else(|| {
            for twin in images(solution).filter_map(|image| solutions.binary_search(&image).ok()) {
                group_of[twin] = Some(groups.len());
            }
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[group].push(index as u32 + 1);
    }
    groups
}

#[derive(Debug, Clone, Copy)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub enum Notation {
    /// LeetCode 51's output.
    Boards,
    /// One list of columns on each line.
    Columns,
}

impl Notation {
    pub const NAMED: [(&str, Self); 2] = [("boards", Self::Boards), ("columns", Self::Columns)];

    pub fn write(self, solutions: &[Vec<u8>]) -> String {
        let each = solutions.iter().map(|columns| match self {
            Self::Boards => format!("[\"{}\"]", plain::rows(columns).join("\",\"")),
            Self::Columns => format!("{columns:?}\n"),
        });
        match self {
            Self::Boards => format!("[{}]", each.collect::<Vec<_>>().join(",")),
            Self::Columns => each.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::tests::size;

    #[test]
    fn groups_match_the_published_counts() {
        // OEIS A002562.
        for (n, distinct) in (1..).zip([1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787]) {
            let groups = symmetry_groups(size(n));
            assert_eq!(groups.len(), distinct);
            assert_eq!(groups.concat().len() as u64, plain::count(size(n)));
        }
    }

    #[test]
    fn writes_both_notations() {
        let four = plain::solutions(size(4));
        let [(_, boards), (_, columns)] = Notation::NAMED;
        assert_eq!(
            boards.write(&four),
            r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#
        );
        assert_eq!(columns.write(&four), "[1, 3, 0, 2]\n[2, 0, 3, 1]\n");
        assert_eq!(boards.write(&[]), "[]");
    }
}
