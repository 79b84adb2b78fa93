//! The analysis board: any move for either side, variations, and the engine's best lines.

use slint::ToSharedString;

use super::records;
use super::stage::ReversiStage;
use crate::app::board::sharing;
use crate::app::board::stage::Stage;
use crate::app::board::staged::Staged;
use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Position, Transcript, join_moves};
use roundel_core::games::reversi::analysis::{self, Analysis, LINES};
use roundel_core::games::reversi::explorer::{self, Continuation};
use roundel_core::games::reversi::variations::Variations;
use roundel_core::games::reversi::{BLACK, Board, Square, WHITE};
use roundel_core::history::Study;

/// Two of [`Square::images`]. Together they give all that leave the start as it is.
const MIRROR: usize = 1;
const HALF_TURN: usize = 2;

/// A game, and the lines that are tried in it.
pub struct Analysing {
    subject: Subject,
    staged: Staged<ReversiStage>,
    variations: Variations,
    /// How the board is turned from the way that the game was played.
    symmetry: usize,
    /// The position that is being set up, which takes the game's place on the board.
    draft: Option<Board>,
    /// The position that the rest is about.
    asked: Option<Board>,
    analysis: Analysis,
    analysing: Option<Task<Analysis>>,
    continuations: Vec<Continuation>,
    exploring: Option<Task<Vec<Continuation>>>,
}

impl Analysing {
    /// `None` if the rules don't allow the game's moves.
    pub fn new(cx: &Context, subject: Subject) -> Option<Self> {
        let staged = Staged::<ReversiStage>::new(
            Duel::resume(&subject.transcript).ok()?,
            BoardMode::Analysis,
        );
        let (start, game) = staged.duel.history();
        let kept =
            subject.study(cx.session.archive()).into_iter().flat_map(|study| &study.variations);
        let lines = kept.map(|line| line.split(' ').flat_map(str::parse).collect());
        let mut variations =
            Variations::new(start, [game.to_vec()].into_iter().chain(lines).collect());
        variations.go_to(staged.duel.ply());
        let (symmetry, draft, asked, analysis, analysing, continuations, exploring) =
            Default::default();
        Some(Self {
            subject,
            staged,
            variations,
            symmetry,
            draft,
            asked,
            analysis,
            analysing,
            continuations,
            exploring,
        })
    }

    /// The game and its variations, the way round that it was played.
    fn study(&self, cx: &Context) -> Study {
        let mut unturned = self.variations.clone();
        unturned.turn(self.symmetry);
        let (study, lines) = (sharing::study_of(cx, &self.subject), unturned.lines());
        let transcript = Transcript { moves: join_moves(&lines[0]), ..study.transcript.clone() };
        Study {
            transcript,
            variations: lines[1..].iter().map(|line| join_moves(line)).collect(),
            ..study
        }
    }

    /// A game that is kept, or was played here, keeps its variations without being asked.
    fn store_changes(&mut self, cx: &mut Context) {
        let (archive, study) = (cx.session.archive(), self.study(cx));
        let is_stored =
            self.subject.result(archive).is_some() || self.subject.study(archive).is_some();
        if is_stored && study != (Study { id: study.id, ..sharing::study_of(cx, &self.subject) }) {
            self.subject.transcript = study.transcript.clone();
            sharing::store(cx, &mut self.subject, study);
        }
    }

    fn turn(&mut self, symmetry: usize) {
        self.variations.turn(symmetry);
        self.symmetry ^= symmetry;
    }

    /// The position that has been set up starts another game.
    fn finish_setting_up(&mut self, draft: Board) {
        let collection = self.subject.collection.clone();
        self.subject = Subject {
            transcript: records::transcript(draft, &[]),
            collection,
            ..Subject::empty(Game::Reversi)
        };
        (self.variations, self.symmetry) = (Variations::new(draft, Vec::new()), 0);
    }

    fn edit(&mut self, draft: Board, command: Command) {
        self.draft = match command {
            Command::Play(index) => Square::new(index).map(|square| {
                draft.with(
                    square,
                    draft.at(square).map_or(Some(BLACK), |seat| (seat == BLACK).then_some(WHITE)),
                )
            }),
            Command::Act(BoardAction::SwapTurn) => Some(draft.swapped()),
            Command::Act(BoardAction::Clear) => Some(Board::default()),
            Command::Act(BoardAction::Undo) => None,
            Command::Act(BoardAction::SetUp) => {
                self.finish_setting_up(draft);
                None
            }
            _ => Some(draft),
        }
    }

    /// Puts the current line on the board, and starts on its position if that is new.
    fn follow(&mut self, cx: &Context) {
        let line = &self.variations.lines()[self.variations.current()];
        let transcript = match self.draft {
            Some(draft) => records::transcript(draft, &[]),
            None => Transcript {
                undone: line.len() - self.variations.ply(),
                ..records::transcript(self.variations.start, line)
            },
        };
        Duel::resume(&transcript).into_iter().for_each(|duel| self.staged.duel = duel);
        let position = Some(self.staged.duel.position())
            .filter(|it| self.draft.is_none() && it.turn().is_some());
        if std::mem::replace(&mut self.asked, position) != position {
            (self.analysis, self.continuations) = Default::default();
            let games = self.subject.collection.clone();
            let explore = |board| {
                Task::start(cx.waker(), move |_| Some(explorer::continuations(&games, &board)))
            };
            self.exploring = position.filter(|_| self.subject.collection.len() > 1).map(explore);
            // This comes second, because it takes every core.
            self.analysing = position.map(|board| {
                Task::stream(cx.waker(), move |cancel, report| {
                    analysis::analyse(&board, cancel, report)
                })
            });
        }
    }

    fn show_findings(&self, cx: &Context) {
        let (view, Analysis { moves, depth, is_exact }) =
            (cx.view::<AnalysisView>(), &self.analysis);
        cx.view::<StudyView>().set_values(model(moves.iter().map(|it| SquareValue {
            index: it.first().index() as i32,
            value: it.value as i32,
            exact: *is_exact,
            best: it.value == moves[0].value,
        })));
        view.set_lines(model(
            moves.iter().take(LINES).map(|it| EngineLine {
                value: it.value as i32,
                moves: join_moves(&it.line).into(),
            }),
        ));
        view.set_depth(*depth);
        view.set_is_exploring(self.exploring.is_some());
        view.set_is_exact(*is_exact);
        view.set_has_archive(self.subject.collection.len() > 1);
        view.set_continuations(model(self.continuations.iter().map(|it| ui::Continuation {
            index: it.square.index() as i32,
            name: it.square.to_shared_string(),
            games: it.games as i32,
            score: it.score().map_or(-1, |score| score as i32),
        })));
    }
}

impl Controller for Analysing {
    fn enter(&mut self, cx: &mut Context) {
        self.staged.enter(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.follow(cx);
        self.staged.show(cx, Remark::None, self.draft.is_none());
        sharing::show::<ReversiStage>(cx, &self.subject, &self.staged.duel);
        self.show_findings(cx);
        let (view, lines) = (cx.view::<AnalysisView>(), self.variations.lines());
        view.set_variations(model((1..lines.len()).map(|index| {
            let fork = self.variations.fork(index).min(lines[index].len());
            Variation { from: fork as i32 + 1, moves: join_moves(&lines[index][fork..]).into() }
        })));
        view.set_current(self.variations.current() as i32);
        view.set_draft_turn(bridge::seat(self.draft.map(|draft| draft.side())));
    }

    fn leave(&mut self, cx: &mut Context) {
        self.staged.leave(cx);
        self.store_changes(cx);
        (self.asked, self.analysing, self.exploring) = Default::default();
    }

    fn focus(&mut self, cx: &mut Context, _: bool) {
        self.store_changes(cx);
    }

    fn wake(&mut self, cx: &mut Context) {
        cx.take(&mut self.analysing).into_iter().for_each(|found| self.analysis = found);
        cx.take(&mut self.exploring).into_iter().for_each(|found| self.continuations = found);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.staged.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        self.staged.note = None;
        let Some(command) = self.staged.command(cx, command) else { return };
        if let Some(draft) = self.draft {
            return self.edit(draft, command);
        }
        let ply = self.variations.ply();
        match command {
            Command::Play(square) => {
                if let Some(chosen) = self.staged.legal_move(cx, square) {
                    self.variations.play(chosen);
                    cx.play(Sound::Disc);
                }
            }
            Command::GoTo(ply) => self.variations.go_to(ply),
            Command::Act(BoardAction::Undo) => self.variations.go_to(ply.saturating_sub(1)),
            Command::Act(BoardAction::Redo) => self.variations.go_to(ply + 1),
            Command::Follow(line) => self.variations.follow(line),
            Command::Act(BoardAction::Clear) => self.variations.drop_current(),
            Command::Act(BoardAction::Turn) => self.turn(HALF_TURN),
            Command::Act(BoardAction::Mirror) => self.turn(MIRROR),
            Command::Act(BoardAction::SetUp) => {
                self.store_changes(cx);
                self.draft = Some(self.staged.duel.position().after_forced_pass());
            }
            Command::Act(BoardAction::Review) => {
                let transcript = self.study(cx).transcript;
                cx.go(Route::Review(
                    Subject { transcript, has_next: false, ..self.subject.clone() }.into(),
                ));
            }
            Command::Keep(seat) => {
                let study = self.study(cx);
                self.subject.transcript = study.transcript.clone();
                sharing::keep(cx, &mut self.subject, study, seat);
            }
            Command::Act(BoardAction::Forget) => sharing::forget(cx, &mut self.subject),
            _ => {
                // A variation has no result but its own.
                let result = self.subject.result.filter(|_| self.variations.current() == 0);
                sharing::command::<ReversiStage>(
                    cx,
                    command,
                    &Subject { result, ..self.subject.clone() },
                    &self.staged.duel,
                    Vec::new,
                );
            }
        }
    }
}
