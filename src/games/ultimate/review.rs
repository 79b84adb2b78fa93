//! Values moves for a review, from −1 for lost to 1 for won.

use super::board::{Board, Square};
use super::tree_search;
use crate::games::duel::{Assessment, Position, Reviewable};
use crate::games::random::Random;
use crate::platform::Cancel;

/// The random games behind each value, in each pass.
const PLAYOUTS: [u32; 2] = [800, 16_000];

impl Reviewable for Board {
    type Analyst = ();

    const PASSES: u8 = PLAYOUTS.len() as u8;
    const SLIP: f32 = 0.25;

    /// The search hardly tries a poor move, so each of the two gets a search of its own.
    fn assess(
        &self,
        played: Square,
        pass: u8,
        (): &mut (),
        cancel: &Cancel,
    ) -> Option<Assessment<Square>> {
        let (playouts, mut random) = (*PLAYOUTS.get(usize::from(pass))?, Random::new(0, 0));
        let mut best_of = |board: &Self| {
            tree_search::explore(board, playouts, &mut random, cancel)?.into_iter().next()
        };
        let best = best_of(self)?.square;
        let mut value_of = |square| {
            let next = self.play(square).ok()?;
            if next.turn().is_none() {
                return Some((f32::from(next.winner().is_some()), true));
            }
            best_of(&next).map(|reply| (1.0 - 2.0 * reply.value(), reply.is_certain))
        };
        let (best_value, best_is_exact) = value_of(best)?;
        let (played_value, own_is_exact) =
            if played == best { (best_value, best_is_exact) } else { value_of(played)? };
        let (is_exact, is_forced) = (own_is_exact && best_is_exact, self.moves().count() == 1);
        Some(Assessment { best, best_value, played_value, is_exact, is_forced })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::Computer;

    #[test]
    fn in_ultimate_passing_up_a_winning_move_is_known_for_what_it_is() {
        let (mut random, mut line) = (Random::new(1, 0), vec![Board::default()]);
        while let Some(square) =
            line[line.len() - 1].reply(2 + line.len() as u8 % 2, &mut random, &Cancel::default())
        {
            line.push(line[line.len() - 1].play(square).unwrap());
        }
        let before = line[line.len() - 2];
        for square in before.moves() {
            let assessment = before.assess(square, 0, &mut (), &Cancel::default()).unwrap();
            assert_eq!(assessment.best_value, 1.0);
            assert!(
                before.play(square).unwrap().winner().is_none()
                    || assessment.is_exact && assessment.loss() == 0.0
            );
        }
    }
}
