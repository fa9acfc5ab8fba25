//! Decides which board each claimed answer belongs to.

use super::cases::Cases;
use super::error::ReadError;
use super::vocabulary::Role;

struct Claim {
    role: Role,
    value: u64,
    line: usize,
}

/// The claims of a text, in its order.
#[derive(Default)]
pub(crate) struct Claims {
    /// Each with the number of boards that stand before it.
    placed: Vec<(usize, Claim)>,
    /// Each with the index of the board that it names.
    named: Vec<(usize, Claim)>,
}

impl Claims {
    pub(crate) fn is_empty(&self) -> bool {
        self.placed.iter().chain(&self.named).all(|(_, claim)| claim.role == Role::Unclear)
    }

    /// A claim that belongs to a board next to it.
    pub(crate) fn after(&mut self, boards: usize, role: Role, value: u64, line: usize) {
        self.placed.push((boards, Claim { role, value, line }));
    }

    /// A claim that belongs to the board at this index, wherever it stands.
    pub(crate) fn about(&mut self, board: usize, role: Role, value: u64, line: usize) {
        self.named.push((board, Claim { role, value, line }));
    }

    /// Claims follow their boards, unless one comes before the first board and none after the last.
    pub(crate) fn attach(self, cases: &mut Cases) -> Result<(), ReadError> {
        let Claims { mut placed, named: mut claims } = self;
        for list in [&mut placed, &mut claims] {
            list.retain(|(_, claim)| claim.role != Role::Wrong);
        }
        let mut clear = placed.iter().filter(|(_, claim)| claim.role != Role::Unclear);
        let claims_lead = matches!(clear.clone().next(), Some((0, _)))
            && clear.next_back().is_some_and(|&(boards, _)| boards < cases.len());
        let board_of =
            |boards: usize| -> usize { boards.saturating_sub(usize::from(!claims_lead)) };
        claims.extend(placed.into_iter().map(|(boards, claim)| (board_of(boards), claim)));
        claims.sort_by_key(|(board, claim)| (*board, claim.line));

        for group in claims.chunk_by(|(one, _), (next, _)| one == next) {
            let with = |role: Role| group.iter().filter(move |(_, claim)| claim.role == role);
            let Some((board, first)) = with(Role::Right).chain(with(Role::Output)).next() else {
                continue;
            };
            let differing = |role: Role| with(role).find(|(_, claim)| claim.value != first.value);
            if let Some((_, rival)) = differing(first.role) {
                let cause = format!(
                    "this claims {} and line {} claims {} for the same board; expected one answer for each",
                    rival.value, first.line, first.value
                );
                return Err(ReadError::at(rival.line, cause).blaming(rival.value));
            } else if first.role == Role::Right || differing(Role::Unclear).is_none() {
                cases.claim(*board, first.value);
            }
        }
        Ok(())
    }
}
