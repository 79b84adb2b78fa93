//! Opening, saving and ending a board game.

use super::games::{Begin, Ending, LiveGame};
use super::state::Session;
use crate::games::Game;
use crate::games::duel::{BySeat, Clock, Duel, Mark, Position, Seat, Setup, Transcript};
use crate::history::{Attempt, Outcome, Party, Play, SavedPlay, Series};
use crate::store::StoreLink;

impl<S: StoreLink> Session<S> {
    /// The saved game or a new one, as `begin` says. `P` is the position of `game`.
    pub fn open_board_game<P: Position>(&self, game: Game, begin: Begin) -> (LiveGame, Duel<P>) {
        if let Some(save) = self.save_to_continue(game, begin)
            && let Some(transcript) = save.transcript()
            && let Ok(duel) = Duel::resume(transcript)
        {
            return (LiveGame::of(save), duel);
        }

        let setup = self.profile().setup(game);
        let (attempt, duel) = self.fresh_duel(game, begin, setup);
        (LiveGame::new(game, attempt, self.party_for(setup)), duel)
    }

    /// A new game, with the opening and the clock that the player has chosen for it.
    fn fresh_duel<P: Position>(
        &self,
        game: Game,
        begin: Begin,
        setup: Setup,
    ) -> (Attempt, Duel<P>) {
        let (seed, mut attempt) = self.fresh_attempt(begin);
        let options = self.profile().board(game);
        let board = game.info().board;
        let mut transcript = Transcript::new(setup, seed, "");

        if let Some(find_opening) = board.and_then(|board| board.find_opening)
            && let Some(opening) = options.opening.and_then(|name| find_opening(&name, seed))
        {
            transcript.moves = opening.moves.into();
            transcript.given = opening.moves.split_whitespace().count();
            attempt.ranked &= opening.is_ranked;
        }
        if board.is_some_and(|board| board.has_clock) {
            transcript.clock = options.minutes.filter(|&minutes| minutes > 0).map(Clock::new);
        }

        let duel = Duel::resume(&transcript).unwrap_or_else(|error| {
            log::error!("the chosen opening can't be played: {error}");
            Duel::new(setup, seed)
        });
        (attempt, duel)
    }

    /// Saves a game, unless it is over.
    pub fn save_board_game<P: Position>(&mut self, live: &LiveGame, duel: &Duel<P>) {
        if duel.turn().is_some() {
            self.write_save(live, SavedPlay::Board(live.game, duel.transcript()));
        }
    }

    /// Stores the result of a game that is over.
    pub fn finish_board_game<P: Position>(&mut self, live: &LiveGame, duel: &Duel<P>) -> Ending {
        let seat = duel.setup().player();
        let outcome = match duel.winner() {
            None => Outcome::Draw,
            Some(winner) if winner == seat => Outcome::Win,
            Some(_) => Outcome::Loss,
        };
        self.finish(live, outcome, duel.lead(seat), Play::Board(duel.transcript()))
    }

    /// A game's players. Once it has ended, it counts in the friends' series.
    pub fn party_after<P: Position>(&self, live: &LiveGame, duel: &Duel<P>) -> Party {
        let mut party = self.party(live);
        if party.friend.is_some()
            && let Some(winner) = duel.winner()
        {
            let series = party.series.get_or_insert_default();
            let mut wins = BySeat(series.wins);
            wins[winner] = wins[winner].saturating_add(1);
            series.wins = wins.0;
        }
        party
    }

    /// Saves the friends' next game, ready to be continued. Returns false if this is no game
    /// between friends.
    ///
    /// They take turns to move first, and each keeps their mark.
    pub fn save_rematch<P: Position>(&mut self, live: &LiveGame, duel: &Duel<P>) -> bool {
        let Party { player: first, friend: Some(second), series } = self.party_after(live, duel)
        else {
            return false;
        };

        // The series stays with the player who began it.
        let last = duel.setup();
        self.switch_player(if last.seat == Seat::First { &first } else { &second });

        let has_marks = live.game.info().board.is_some_and(|board| board.has_marks);
        let o_starts = has_marks && last.opener != Some(Mark::O);
        let setup = Setup { seat: last.seat.other(), opener: o_starts.then_some(Mark::O), ..last };
        let (attempt, next) = self.fresh_duel::<P>(live.game, Begin::New { seed: None }, setup);

        let party =
            Party { player: second, friend: Some(first), series: series.map(Series::rematch) };
        self.save_board_game(&LiveGame::new(live.game, attempt, party), &next);
        true
    }
}
