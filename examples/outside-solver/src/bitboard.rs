//! The classic way to play 2048 fast: a 4×4 board in one `u64`, and a table of what each row becomes.
//!
//! A cell is four bits that hold its tile's rank: 0 for none, 1 for a 1, 2 for a 2, 3 for a 4. A row
//! is then 16 bits, so there are only 65,536 rows, and each is slid once, in advance. A move is four
//! look-ups. Up and down are left and right on the transposed board.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use maxtile::{Board, Depth, Direction, Limits, Probe, Record, Solution, Solver, Tile};

/// The solver.
pub struct Bitboard;

const HIGHEST_RANK: u8 = 15;

/// What is known about one row.
struct Row {
    left: u16,
    right: u16,
    highest: u8,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| (0..=u16::MAX).map(Row::of).collect());

impl Row {
    fn of(row: u16) -> Row {
        let ranks = [0, 4, 8, 12].map(|shift| row >> shift & 15);
        let [a, b, c, d] = ranks;
        let pack = |[a, b, c, d]: [u16; 4]| a | b << 4 | c << 8 | d << 12;
        let mut right = slid_left([d, c, b, a]);
        right.reverse();
        Row {
            left: pack(slid_left(ranks)),
            right: pack(right),
            highest: a.max(b).max(c).max(d) as u8,
        }
    }
}

fn slid_left(ranks: [u16; 4]) -> [u16; 4] {
    let mut tiles = ranks.into_iter().filter(|&rank| rank > 0).peekable();
    [(); 4].map(|()| {
        tiles.next().map_or(0, |rank| rank + u16::from(tiles.next_if_eq(&rank).is_some()))
    })
}

fn rows(cells: u64) -> [&'static Row; 4] {
    [0, 16, 32, 48].map(|shift| &ROWS[usize::from((cells >> shift) as u16)])
}

/// Swaps the two cells off the diagonal of each 2×2 block, and then the two blocks off the diagonal.
fn transposed(cells: u64) -> u64 {
    let swap = |cells: u64, lower: u64, distance: u32| -> u64 {
        let differences = (cells ^ cells >> distance) & lower;
        cells ^ differences ^ differences << distance
    };
    swap(swap(cells, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24)
}

fn moved(cells: u64, direction: Direction) -> u64 {
    let join = |rows: [u16; 4]| rows.iter().rfold(0, |cells, &row| cells << 16 | u64::from(row));
    match direction {
        Direction::Left => join(rows(cells).map(|row| row.left)),
        Direction::Right => join(rows(cells).map(|row| row.right)),
        Direction::Up => transposed(moved(transposed(cells), Direction::Left)),
        Direction::Down => transposed(moved(transposed(cells), Direction::Right)),
    }
}

fn packed(board: &Board) -> u64 {
    board.cells().iter().rfold(0, |cells, tile| cells << 4 | u64::from(tile.rank()))
}

/// Depth first. A move that changes nothing is skipped: the same moves without it do as well.
fn explore<P: Probe + ?Sized>(
    cells: u64,
    moves_left: u8,
    line: &mut Vec<Direction>,
    record: &mut Record<'_>,
    probe: &mut P,
) -> ControlFlow<()> {
    probe.visit(line.len())?;
    let highest = rows(cells).iter().fold(0, |highest, row| row.highest.max(highest));
    record.offer(Tile::from_rank(highest), line.iter().copied(), probe);
    for direction in Direction::ALL.into_iter().filter(|_| moves_left > 0) {
        probe.slide();
        let next = moved(cells, direction);
        if next != cells {
            line.push(direction);
            explore(next, moves_left - 1, line, record, probe)?;
            line.pop();
        }
    }
    ControlFlow::Continue(())
}

impl Solver for Bitboard {
    const NAME: &'static str = "bitboard";
    const ABOUT: &'static str =
        "Keeps a 4×4 board in 64 bits, and looks each row's move up in a table.";

    /// No tile can outgrow the sum of all tiles, so below this sum none outgrows its four bits.
    fn supports(&self, board: &Board, depth: Depth) -> bool {
        let sum: u64 = board.tiles().map(Tile::value).sum();
        board.side() == 4
            && depth != Depth::Unlimited
            && sum < 2 * Tile::from_rank(HIGHEST_RANK).value()
    }

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let cells = moved(packed(board), direction);
        Board::from_fn(4, |row, column| {
            Tile::from_rank((cells >> (16 * row + 4 * column) & 15) as u8)
        })
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let mut record = Record::new(board, limits.depth());
        let moves = limits.depth().moves().expect("`supports` declines unlimited moves");
        let ending = explore(packed(board), moves, &mut Vec::new(), &mut record, probe);
        record.conclude(ending)
    }
}
