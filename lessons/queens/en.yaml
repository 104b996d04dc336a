try:
  title: Can {n} queens keep the peace?
  text: >-
    A queen attacks along her row, her column and both diagonals. **N-Queens** asks for n queens on an n×n board, with
    no two attacking each other. LeetCode 51 lists every such board, and 52 counts them. Try it, and notice what you do
    when you get stuck.
  ask: Click to place {n} queens. Click one again to take her back.
  because: This is one of just {solutions} solutions. Taking a queen back to try another square is **backtracking**.
  say:
    shown: "One solution, row by row: {placed} of {n} queens."

rows:
  title: One queen in each row
  text: >-
    Eight queens can stand on 64 squares in {anywhere} ways. But each row must have exactly one, so choose only her
    **column**: that leaves 8^8. Columns must differ too, which leaves 8!. Better still, fill the rows in order, and
    **give up at the first clash**, before building the rest.
  ask: How many times does that search put down a queen, to find every solution?
  choices: ["{solutions}", "{placements}", "{permutations}"]
  because: Only **{placements}**, for all {solutions} solutions. One early clash rules out thousands of boards at once.
  say:
    anywhere: Anywhere (log scale)
    onePerRow: One in each row, 8⁸
    permutations: And each column, 8!
    placements: Give up early
    anywhereShown: With no rule at all, queens can even share a row.
    onePerRowShown: One in each row. They can still share a column.
    permutationsShown: One in each row and each column. Only the diagonals can clash.
    placementsShown: Row {row} has no safe square, so no board that starts like this is ever built.

backtrack:
  title: Backtracking
  text: >-
    `search(row)` tries each column from the left. On a safe square it **places** a queen, **goes down** a row, and
    afterwards **takes her back**. Past the last row, it records a solution and returns. The tries form a tree: a node is a
    queen, and a stub is a refused square.
  ask: Row 2 has no safe square. What happens next?
  choices: [Start again, "Take back (1, 2)", Skip row 2]
  because: "`search(2)` returns, so row 1 takes back its queen and **tries its next column**. Play on to a solution."
  note: Some articles leave out the `return` after a solution. That is harmless, but at n = 8 it makes {testsWithoutReturn} tests and not {tests}.
  say:
    start: The board is empty, and the tree is only its root.
    place: A queen goes on **{at}**. Crosses mark what is attacked in the next row.
    remove: Nothing more can follow {at}, so **she is taken back**.
    solution: "Every row has a queen: [a solution](safe). The search records it, and goes on."

slope:
  title: Testing by slope
  text: >-
    Is a square safe? Compare it with each queen above. She attacks it if she has [the same column](column), or if she
    is **as many columns away as rows**: a slope of [1](falling) or [−1](rising). All that we store is each queen's
    column. But one test looks at up to n queens, so it is **O(n)**.
  ask: Click the first safe square of row {row}.
  because: It is {target}. For each queen, the distance in columns is neither 0 nor the distance in rows.
  note: Many articles call the list of columns `queencol`.
  say:
    start: Two queens stand, so `queens` is {queens}.
    column: "{at} and {by} have [the same column](column)."
    diagonal: "{at} is **{gap} down and {gap} across** from {by}, so they share a diagonal."
    safe: "[{at} is safe](safe) from both queens."

diagonals:
  title: Every diagonal has a number
  text: >-
    Go one row down and one column left, and [row + col](rising) stays the same. So that sum names a
    [rising diagonal](rising), and one look-up can replace a walk over every earlier queen. In the same way,
    [row − col](falling) names a [falling diagonal](falling), and [col](column) a column. Step to see each.
  ask: Click the square of row 3 that the queen attacks along her rising diagonal.
  because: The queen has {sum}, and so has {target}. **The same number means the same diagonal.**
  note: "Chinese articles name these lines after brush strokes: `shu` is the column, `pie` rises and `na` falls."
  say:
    rising: Each square shows [row + col](rising). Point at a square or a slot to light its line.
    falling: Each square shows [row − col](falling). It is negative above the main diagonal.
    column: Each square shows [col](column). Three numbers name a square's three lines.

space:
  title: Trade space for time
  text: >-
    Keep three **sets** of the numbers in use. A test is then three look-ups: **O(1)** in place of O(n), for O(n) more
    space. The price is tidiness. All rows share these sets, so whatever a queen adds must be **undone** when she is
    taken back.
  ask: The queen on [(1, 2)](square:1.2) is about to be taken back. What must leave the sets?
  choices: [Nothing, "Only {col}", "{col}, {rising} and {falling}"]
  because: "**All three.** A number left behind would go on blocking squares that no queen attacks."

slots:
  title: Arrays, and how long they are
  text: >-
    The numbers are small, so an **array** of flags can replace each set, with no hashing. [row + col](rising) starts
    at 0, and is an index as it is. But [row − col](falling) can be negative, down to −(n − 1). **Add n − 1**, and it
    starts at 0 too.
  ask: How many slots do the falling diagonals of an n×n board need?
  choices: ["n", "2n − 1", "2n", "n²"]
  because: n start in the top row and n in the left column. The corner is in both, so there are **2n − 1**.
  note: Some articles index with a negative `col − row`. Only Python allows that, by counting from the end.
  say:
    signed: Each square shows [row − col](falling). No array has the index {least}.
    shifted: Each square shows [row − col + {shift}](falling), which starts at 0.
    counted: n = {n} has **{slots}** falling diagonals, from slot 0 to slot {last}.

masks:
  title: Three integers
  text: >-
    Only the row being filled matters. So keep **one bit for each of its squares**, in three masks: attacked along a
    [column](column), a [rising](rising) or a [falling](falling) diagonal. One row down, a diagonal moves one column
    sideways, which is **one shift**. And one OR of the three rules out the whole row at once.
  ask: In row 1, which square will the `rising` mask block? Click it.
  because: Her bit moves one column towards bit 0, which is `>> 1`. The `falling` bit moves the other way, `<< 1`.
  note: Many articles shift `pie` left instead. The answers are the same, and only the two names swap.
  say:
    place: A queen goes on **{at}**, and her bit joins all three masks.
    mask: "Row {row}: `rising` has shifted one way and `falling` the other. What no mask blocks is [free](safe)."

bits:
  title: The bit tricks
  text: >-
    Now visit only the 1s of the `free` mask, x. Negating flips every bit after the lowest 1, so `x & -x` **keeps
    that 1 alone**, and its log₂ is the column. Subtracting 1 borrows from it, so `x & (x - 1)` **drops it**. Click
    a column to try your own x.
  ask: Columns {columns} are free. Which does `x & -x` pick?
  choices: ["Column {first}", "Column {second}", "Column {third}"]
  because: "**The lowest bit**, which is the leftmost free column. Then it is dropped, and the loop takes the next."
  say:
    x: x is {x}. Bit 0 is on the left, as on the board. In binary it is on the right, `{binary}`.
    lowest: "`-x` is `~x + 1`. It shares only the lowest 1 with x, so the AND is **{lowest}**."
    log: log₂ {lowest} = **{log}**, so the queen goes in column {log}.
    empty: x has no 1, so there is no column to pick, and the loop ends.
    rest: "`x - 1` differs from x up to the lowest 1, so the AND drops it and leaves **{rest}**."
    others: "`x & 1` is bit 0, `x & ~x` is always 0, and `(1 << n) - 1` is `full`: n ones."
    column: bit = col
    help: Bits. Arrow keys move, and Enter toggles that column's bit.

undo:
  title: Masks need no undo
  text: >-
    Sets are shared by every call, so each call must clean up. Masks are **passed by value**: a call works out new
    numbers for the next row, and never changes its own. The rows under the board are the **call stack**, each call with
    its own copy.
  ask: Row 2 is a dead end. Which of row 1's three masks must be repaired?
  choices: [None, Only cols, All three]
  because: "**None.** Row 2's frame is thrown away, and row 1's masks are just as they were. Only `free` moves on."
  say:
    order: Each row is one call. Bit 0 is on the left.

interview:
  title: In the interview
  text: |
    - **Backtrack** row by row: place, go down, take back.
    - A square is safe if its `col`, `row + col` and `row − col` are all unused. With sets or arrays, that test is O(1).
    - Three **bitmasks** give every safe square at once, and need no undo.
    - The tree has **O(n!)** nodes. The space is **O(n)**, apart from the output.
  ask: They may ask whether bitmasks make the tree smaller.
  choices: ["Yes, much smaller", "No, it is the same tree"]
  because: All four methods place the same **{placements}** queens. They differ only in the work of finding safe squares.
  note: "[Write it yourself: LeetCode 51](https://leetcode.com/problems/n-queens/). If a case fails, paste its input and your output anywhere on this page."
  say:
    work: At n = {n}, each method does this much work to find the safe squares.
    tree: Yet each of them places the same {placements} queens, and finds the same {solutions} solutions.
    scan: "Slope: comparisons"
    sets: "Sets: tests"
    arrays: "Arrays: tests"
    bitmask: "Masks: bits taken"
    scanTree: "Slope: queens"
    setsTree: "Sets: queens"
    arraysTree: "Arrays: queens"
    bitmaskTree: "Masks: queens"
