use std::collections::HashSet;

#[derive(Default)]
struct State {
    boards: Vec<Vec<String>>,
    queens: Vec<usize>,
    cols: HashSet<usize>,
    rising: HashSet<usize>,
    falling: HashSet<isize>,
}

impl State {
    fn search(&mut self, n: usize, row: usize) {
        if row == n { // ~place
            let line = |&c: &usize| ".".repeat(c) + "Q" + &".".repeat(n - c - 1); // ~solution
            let board = self.queens.iter().map(line).collect(); // ~solution
            self.boards.push(board); // @solution
            return; // ~solution
        }
        for col in 0..n { // ~test
            let (up, down) = (row + col, row as isize - col as isize); // ~test
            if self.cols.contains(&col) // @test
                || self.rising.contains(&up) // @test
                || self.falling.contains(&down) // @test
            {
                continue;
            }
            self.queens.push(col); // @place
            self.cols.insert(col); // @place
            self.rising.insert(up); // @place
            self.falling.insert(down); // @place
            self.search(n, row + 1); // ~place
            self.queens.pop(); // @remove
            self.cols.remove(&col); // @remove
            self.rising.remove(&up); // @remove
            self.falling.remove(&down); // @remove
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize; // ~start
        let mut state = State::default(); // ~start
        state.search(n, 0); // @start
        state.boards // @done
    }
}
