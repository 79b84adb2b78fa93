//! Opening, saving and ending a board game.

use super::games::Begin;
use super::saving::{Ending, Finish, LiveGame};
use super::state::Session;
use crate::games::Game;
use crate::games::duel::{BySeat, Clock, Duel, Mark, Opponent, Position, Seat, Setup, Transcript};
use crate::history::{Attempt, Outcome, Party, Play, PlayerKey, SavedPlay, Series};
use crate::store::StoreLink;

impl<S: StoreLink> Session<S> {
    /// The saved game or a new one, as `begin` says. `P` is the position of `game`.
    pub fn open_board_game<P: Position>(&self, game: Game, begin: Begin) -> (LiveGame, Duel<P>) {
        if let Some(save) = self.save_to_continue(game, begin)
            && let Some(transcript) = save.transcript()
            && let Ok(duel) = Duel::resume(transcript)
        {
            return (self.live_game_of(save), duel);
        }

        let chosen = self.profile().setup(game);
        let (setup, party) = match self.unfinished_series(game) {
            Some(next_game) if matches!(begin, Begin::Latest) => next_game,
            _ => (chosen, self.party_for(chosen)),
        };
        let (attempt, duel) = self.fresh_duel(game, begin, setup);
        (self.started_game(game, attempt, party), duel)
    }

    /// The next game of a best of three or five that the player and their friend haven't decided.
    fn unfinished_series(&self, game: Game) -> Option<(Setup, Party)> {
        let player = self.player_key();
        let mut between_friends =
            self.archive.results_of(player).filter(|result| result.friend.is_some());
        let last = between_friends.rfind(|result| result.game == game)?;
        let series = last.series.filter(|series| !series.is_decided())?;

        let profile = self.profile();
        let is_still_chosen = profile.setup(game).opponent == Opponent::Friend
            && series.best_of == profile.best_of
            && last.seat_of(PlayerKey::of(&self.friend())).is_some();
        if !is_still_chosen {
            return None;
        }

        let party = Party {
            player: last.player.clone(),
            friend: last.friend.clone(),
            series: Some(series),
        };
        let (setup, party) = rematch(game, last.transcript()?.setup, party)?;
        let seat = if PlayerKey::of(&party.player) == player { Seat::First } else { Seat::Second };
        Some((Setup { seat, ..setup }, party))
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
    pub fn save_board_game<P: Position>(&mut self, live: &mut LiveGame, duel: &Duel<P>) {
        if duel.turn().is_some() {
            self.write_save(live, SavedPlay::Board(live.game, duel.transcript()));
        }
    }

    /// Stores the result of a game that is over.
    pub fn finish_board_game<P: Position>(
        &mut self,
        live: &mut LiveGame,
        duel: &Duel<P>,
    ) -> Ending {
        let seat = duel.setup().player();
        let outcome = match duel.winner() {
            None => Outcome::Draw,
            Some(winner) if winner == seat => Outcome::Win,
            Some(_) => Outcome::Loss,
        };

        let series = self.party_after(live, duel).series.filter(|series| series.best_of.is_some());
        let play = Play::Board(duel.transcript());
        self.finish(live, Finish { outcome, score: duel.lead(seat), play, series }, |_| None)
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
    pub fn save_rematch<P: Position>(&mut self, live: &LiveGame, duel: &Duel<P>) -> bool {
        let last = duel.setup();
        let Some((setup, party)) = rematch(live.game, last, self.party_after(live, duel)) else {
            return false;
        };

        // The series stays with the player who began it.
        let [first, second] = party.names();
        self.switch_player(if setup.seat == Seat::First { &first } else { &second });

        let (attempt, next) = self.fresh_duel::<P>(live.game, Begin::New { seed: None }, setup);
        self.save_board_game(&mut self.new_live_game(live.game, attempt, party), &next);
        true
    }
}

/// The game that follows one between friends. They take turns to move first, and each keeps their mark.
fn rematch(game: Game, last: Setup, party: Party) -> Option<(Setup, Party)> {
    let has_marks = game.info().board.is_some_and(|board| board.has_marks);
    let o_starts = has_marks && last.opener != Some(Mark::O);
    let setup = Setup { seat: last.seat.other(), opener: o_starts.then_some(Mark::O), ..last };

    let series = party.series.map(Series::rematch);
    Some((setup, Party { player: party.friend?, friend: Some(party.player), series }))
}
