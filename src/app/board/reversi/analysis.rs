//! The analysis board: any move for either side, variations, and the engine's best lines.

use roundel_core::games::duel::{Duel, Position, Seat, Transcript, join_moves};
use roundel_core::games::reversi::variations::Variations;
use roundel_core::games::reversi::{BLACK, Board, Square, WHITE, squares};
use roundel_core::history::Study;

use super::findings::Findings;
use super::records;
use crate::app::board::shown_game::ShownGame;
use crate::app::board::stage::Stage;
use crate::app::board::{details, keeping, sharing};
use crate::app::shell::GameSource;
use crate::app::shell::prelude::*;

// Indices into `Square::images`. The XOR of two of them is the index of both applied in turn.
const UNTURNED: usize = 0;
const MIRROR: usize = 1;
const HALF_TURN: usize = 2;

/// The index of the game itself among the lines.
const MAIN_LINE: usize = 0;

/// A game, and the lines that are tried in it. Each change to them is kept as it is made.
pub struct Analysing<S: Stage> {
    subject: Subject,
    /// It shows the current line or the draft. Each refresh rebuilds its game from them.
    shown: ShownGame<S>,
    variations: Variations,
    /// How the board is turned from the way that the game was played.
    symmetry: usize,
    /// The position that is being set up, which takes the game's place on the board.
    draft: Option<Board>,
    findings: Findings,
}

impl<S: Stage<Board = Board>> Analysing<S> {
    /// `None` if the rules don't allow the game's moves.
    pub fn new(cx: &Context, subject: Subject) -> Option<Self> {
        let duel = Duel::<Board>::resume(&subject.transcript).ok()?;
        let (start, moves) = duel.history();

        let mut lines = vec![moves.to_vec()];
        let others = keeping::study_of(cx, &subject).variations;
        lines.extend(others.iter().map(|line| squares(line)));

        let mut variations = Variations::new(start, lines);
        variations.go_to(duel.ply());

        Some(Self {
            findings: Findings::new(subject.collection.clone()),
            subject,
            shown: ShownGame::new(duel, BoardMode::Analysis),
            variations,
            symmetry: UNTURNED,
            draft: None,
        })
    }

    /// The game and its variations, the way round that it was played.
    fn study(&self, cx: &Context) -> Study {
        // Each symmetry is its own inverse.
        let mut as_played = self.variations.clone();
        as_played.turn(self.symmetry);
        let mut lines = as_played.lines().iter().map(|line| join_moves(line));

        let mut study = keeping::study_of(cx, &self.subject);
        study.transcript.moves = lines.next().unwrap_or_default();
        study.variations = lines.collect();

        // A variation that is deleted takes its comments with it.
        let all_lines = || std::iter::once(&study.transcript.moves).chain(&study.variations);
        study.notes.comments.retain(|moves, _| all_lines().any(|line| line.starts_with(moves)));
        study
    }

    fn is_kept(&self, cx: &Context) -> bool {
        self.subject.kept(cx.session.archive()).is_some()
    }

    /// Keeps the game and its variations, unless they are already kept as they are.
    fn store(&mut self, cx: &mut Context) {
        let study = self.study(cx);
        if self.subject.study(cx.session.archive()) != Some(&study) {
            self.subject.transcript = study.transcript.clone();
            keeping::store(cx, &mut self.subject, study);
        }
    }

    /// Takes in variations that another board has stored, so that the next change keeps them too.
    fn add_stored_variations(&mut self, cx: &Context) {
        let Some(study) = self.subject.study(cx.session.archive()) else { return };

        for line in &study.variations {
            let as_played = squares(line);
            let as_shown = as_played.iter().map(|square| square.images()[self.symmetry]).collect();
            self.variations.add(as_shown);
        }
    }

    fn play(&mut self, cx: &mut Context, square: usize) {
        let Some(chosen) = self.shown.legal_move(cx, square) else { return };
        let lines_before = self.variations.lines().to_vec();
        self.variations.play(chosen);
        cx.play(S::SOUND);

        let has_changed = self.variations.lines() != lines_before;
        if has_changed && !self.is_following_games(cx, chosen) {
            self.store(cx);
        }
    }

    /// Whether the move just played only follows the selected games, and so isn't the player's work.
    fn is_following_games(&self, cx: &Context, played: Square) -> bool {
        let has_variations = self.variations.lines().len() > 1;
        !has_variations && self.findings.has_continuation(played) && !self.is_kept(cx)
    }

    fn drop_variation(&mut self, cx: &mut Context) {
        self.variations.drop_current();
        if self.is_kept(cx) {
            self.store(cx);
        }
    }

    fn turn_board(&mut self, symmetry: usize) {
        self.variations.turn(symmetry);
        self.symmetry ^= symmetry;
    }

    fn review(&self, cx: &mut Context) {
        let transcript = self.study(cx).transcript;
        let subject = Subject { transcript, has_next: false, ..self.subject.clone() };
        cx.go(Route::Review(subject.into()));
    }

    fn keep(&mut self, cx: &mut Context, seat: Option<Seat>) {
        let study = self.study(cx);
        self.subject.transcript = study.transcript.clone();
        keeping::keep(cx, &mut self.subject, study, seat);
    }

    /// Copies, saves or plays on from the line that is on the board. PGN holds every line.
    fn share(&self, cx: &mut Context, command: Command) {
        let mut game = sharing::whole_game(cx, &self.subject);

        if matches!(command, Command::Copy(Format::Pgn) | Command::Save(Format::Pgn)) {
            let Study { transcript, variations, .. } = self.study(cx);
            game.transcript = transcript;
            game.variations = variations;
        } else {
            game.transcript = self.shown.duel.transcript();
            // The result belongs to the game, and not to its variations.
            if self.variations.current() != MAIN_LINE {
                game.result = None;
            }
        }
        sharing::command::<S>(cx, command, &game, &self.shown.duel, Vec::new());
    }

    /// The moves that lead to the position on the board, the way round that the game was played.
    fn line_as_played(&self) -> Vec<Square> {
        self.shown.duel.played().iter().map(|square| square.images()[self.symmetry]).collect()
    }

    fn is_played_out(&self) -> bool {
        let end = self.variations.start.after_line(&self.variations.lines()[MAIN_LINE]);
        end.is_some_and(|end| end.turn().is_none())
    }

    fn start_setting_up(&mut self) {
        self.draft = Some(self.shown.duel.position().after_forced_pass());
    }

    /// Deals with a command while a position is being set up.
    fn edit_draft(&mut self, cx: &mut Context, draft: Board, command: Command) {
        match command {
            Command::Play(square) => {
                self.draft = Square::new(square).map(|square| with_next_disc(draft, square));
            }
            Command::Act(BoardAction::SwapTurn) => self.draft = Some(draft.swapped()),
            Command::Act(BoardAction::Clear) => self.draft = Some(Board::default()),
            Command::Act(BoardAction::Undo) => self.draft = None,
            Command::Act(BoardAction::SetUp) => self.finish_setting_up(cx, draft),
            _ => (),
        }
    }

    /// Starts another game, from the position that has been set up.
    fn finish_setting_up(&mut self, cx: &mut Context, draft: Board) {
        self.subject = Subject {
            transcript: records::transcript(draft, &[]),
            collection: self.subject.collection.clone(),
            ..Subject::empty(S::GAME)
        };
        self.variations = Variations::new(draft, Vec::new());
        self.symmetry = UNTURNED;
        self.draft = None;

        if draft != Board::default() {
            self.store(cx);
        }
    }

    /// The draft, or else the current line.
    fn transcript_on_board(&self) -> Transcript {
        if let Some(draft) = self.draft {
            return records::transcript(draft, &[]);
        }

        let line = &self.variations.lines()[self.variations.current()];
        let undone = line.len() - self.variations.ply();
        Transcript { undone, ..records::transcript(self.variations.start, line) }
    }

    /// `None` while a position is being set up, and once the game is over.
    fn position_to_analyse(&self) -> Option<Board> {
        let position = self.shown.duel.position();
        if self.draft.is_none() && position.turn().is_some() { Some(position) } else { None }
    }

    fn show_variations(&self, cx: &Context) {
        let mut variations = Vec::new();
        for (index, line) in self.variations.lines().iter().enumerate().skip(MAIN_LINE + 1) {
            let fork = self.variations.fork(index).min(line.len());
            let moves = join_moves(&line[fork..]).into();
            variations.push(Variation { from: fork as i32 + 1, moves });
        }

        let view = cx.view::<AnalysisView>();
        view.set_variations(model(variations));
        view.set_current(self.variations.current() as i32);
        view.set_draft_turn(bridge::seat(self.draft.map(|draft| draft.side())));
    }
}

/// Each press on a square of a draft takes it one step on: from empty to black, white and empty.
fn with_next_disc(draft: Board, square: Square) -> Board {
    let next = match draft.at(square) {
        None => Some(BLACK),
        Some(BLACK) => Some(WHITE),
        Some(WHITE) => None,
    };
    draft.with(square, next)
}

impl<S: Stage<Board = Board>> Controller for Analysing<S> {
    fn enter(&mut self, cx: &mut Context) {
        self.shown.enter(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.subject.update(cx.session.archive());
        self.add_stored_variations(cx);

        match Duel::resume(&self.transcript_on_board()) {
            Ok(duel) => self.shown.duel = duel,
            Err(error) => log::error!("the analysis board can't show its line: {error}"),
        }
        self.findings.set_position(cx, self.position_to_analyse());

        self.shown.show(cx, Remark::None, self.draft.is_none());
        sharing::show::<S>(cx, &self.subject, &self.shown.duel);
        details::show(cx, &self.subject, &self.line_as_played(), self.is_played_out());
        S::show_repertoire(cx, &self.shown.duel, None);
        self.findings.show(cx);
        self.show_variations(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.shown.leave(cx);
        self.findings.clear();
    }

    fn wake(&mut self, cx: &mut Context) {
        self.findings.wake(cx);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.shown.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        self.shown.note = None;
        let Some(command) = self.shown.command(cx, command) else { return };
        if let Some(draft) = self.draft {
            self.edit_draft(cx, draft, command);
            return;
        }

        let ply = self.variations.ply();
        match command {
            Command::Play(square) => self.play(cx, square),
            Command::GoTo(ply) => self.variations.go_to(ply),
            Command::Act(BoardAction::Undo) => self.variations.go_to(ply.saturating_sub(1)),
            Command::Act(BoardAction::Redo) => self.variations.go_to(ply + 1),
            Command::Follow(line) => self.variations.follow(line),
            Command::Act(BoardAction::Clear) => self.drop_variation(cx),
            Command::Act(BoardAction::Turn) => self.turn_board(HALF_TURN),
            Command::Act(BoardAction::Mirror) => self.turn_board(MIRROR),
            Command::Act(BoardAction::SetUp) => self.start_setting_up(),
            Command::Act(BoardAction::Review) => self.review(cx),
            Command::Act(BoardAction::ListGames) => {
                cx.go(Route::Library(GameSource::Position(self.findings.games())));
            }
            Command::Keep(seat) => self.keep(cx, seat),
            Command::Act(BoardAction::Forget) => keeping::forget(cx, &mut self.subject),
            _ => self.share(cx, command),
        }
    }

    fn edit(&mut self, cx: &mut Context, detail: Detail, text: &str) {
        let study = self.study(cx);
        let line = self.line_as_played();
        details::edit(cx, &mut self.subject, study, (detail, text), &line);
    }
}
