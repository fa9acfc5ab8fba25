//! The order in which a program tries its moves. Some mistakes give another answer in each.

use maxtile_core::Direction::{self, Down, Left, Right, Up};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Order {
    directions: [Direction; 4],
    /// A program that turns the board and never turns it back starts each round with its last move.
    turning: bool,
}

impl Order {
    pub(crate) const USUAL: Order = Order { directions: Direction::ALL, turning: false };

    /// The 24 fixed orders, and the 8 that come of turning one way or the other.
    pub(crate) fn all() -> Vec<Order> {
        let sequences = (0..256)
            .map(|digits: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[digits >> shift & 3]));
        let permutations =
            sequences.filter(|sequence| Direction::ALL.iter().all(|each| sequence.contains(each)));
        let mut orders: Vec<Order> =
            permutations.map(|directions| Order { directions, turning: false }).collect();
        for directions in [[Left, Down, Right, Up], [Left, Up, Right, Down]] {
            let circle = Order { directions, turning: true };
            orders.extend(
                directions.map(|first| Order { directions: circle.after(Some(first)), ..circle }),
            );
        }
        orders
    }

    /// The moves that follow `last`, in order.
    pub(crate) fn after(self, last: Option<Direction>) -> [Direction; 4] {
        let mut directions = self.directions;
        if self.turning {
            directions.rotate_left(
                self.directions.iter().position(|&each| Some(each) == last).unwrap_or(0),
            );
        }
        directions
    }
}
