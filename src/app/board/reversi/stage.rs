//! Shows Reversi on a 3D board.

use glam::{Vec2, vec2};
use roundel_core::games::duel::{Annotation, Duel, Position, Reason, Seat};
use roundel_core::games::reversi::lessons::Topic;
use roundel_core::games::reversi::{Board, IllegalMove, Square, WHITE, notation, openings};
use roundel_core::history::Study;

use super::analysis::Analysing;
use super::animation::Animation;
use super::courses::{Lesson, Puzzles};
use super::scenery::{Scenery, ShownPiece};
use super::viewpoint::Viewpoint;
use super::{records, repertoire};
use crate::app::board::quiz::Quiz;
use crate::app::board::stage::{GameFile, Stage};
use crate::app::bridge::sprite::density_of;
use crate::app::paint::reversi::piece_art::{AMBER, BLUE, DEEP_BLUE, RED};
use crate::app::paint::reversi::{Disc, Piece, pictures};
use crate::app::shell::prelude::*;

/// How far above a pressed square its disc hovers, in squares.
const HELD_LIFT: f32 = 0.3;
const HELD_OPACITY: f32 = 0.75;
/// In a review, the opacity of the disc that was played next.
const NEXT_OPACITY: f32 = 0.7;

/// Gives the views Reversi's openings and pictures.
pub fn connect(ui: &AppWindow, handle: &Handle) {
    let options = ui.global::<ui::Options>();
    let named = openings::OPENINGS
        .map(|(name, moves)| NamedOpening { name: name.into(), moves: moves.into() });
    options.set_openings(model(named));
    options.set_random_opening(openings::RANDOM.into());

    let view = ui.global::<ReversiView>();
    view.on_resized(forward!(handle, |cx| cx.animate()));
    let density = density_of(ui);
    view.on_illustration(move |width, height| {
        pictures::illustration(vec2(width, height) * density())
    });

    let board = ui.global::<BoardView>();
    let density = density_of(ui);
    board.on_disc(move |size, seat| pictures::lone_disc(size * density(), seat.to_core()));
}

/// The board as it is drawn.
#[derive(Default)]
pub struct ReversiStage {
    scenery: Scenery,
    animation: Animation,
    viewpoint: Viewpoint,
    board: Board,
    /// How many moves led to `board`. `None` before anything is shown.
    ply: Option<usize>,
    squares: Vec<BoardSquare>,
}

impl ReversiStage {
    fn piece_on(&self, cx: &Context, square: Square) -> ShownPiece {
        let Some(shown) = self.squares.get(square.index()) else { return ShownPiece::default() };
        let ring = self.ring_colour(square, shown.ring);

        if let Some(owner) = self.board.at(square) {
            let disc = Some(self.animation.disc(square, owner, cx.now()));
            return ShownPiece { piece: Piece { disc, dot: shown.is_last, ring }, opacity: 1.0 };
        }

        let is_held = self.viewpoint.held_square() == Some(square);
        match self.board.turn() {
            Some(mover) if shown.is_open && is_held => {
                let disc = Some(Disc { lift: HELD_LIFT, ..Disc::resting(mover) });
                ShownPiece { piece: Piece { disc, dot: false, ring: None }, opacity: HELD_OPACITY }
            }
            Some(mover) if shown.is_next => {
                let disc = Some(Disc::resting(mover));
                ShownPiece { piece: Piece { disc, dot: false, ring }, opacity: NEXT_OPACITY }
            }
            _ => {
                let dot = shown.is_open && cx.settings().move_dots;
                ShownPiece { piece: Piece { disc: None, dot, ring }, opacity: 1.0 }
            }
        }
    }

    fn ring_colour(&self, square: Square, ring: Ring) -> Option<u32> {
        match ring {
            Ring::None => None,
            Ring::Hint => Some(AMBER),
            Ring::Refusal => Some(RED),
            Ring::Mark if self.board.at(square) == Some(WHITE) => Some(DEEP_BLUE),
            Ring::Mark => Some(BLUE),
        }
    }
}

impl Stage for ReversiStage {
    type Board = Board;

    const GAME: Game = Game::Reversi;
    const SOUND: Sound = Sound::Disc;
    /// d3, which is one of Black's first moves.
    const CURSOR: usize = 19;
    const HAS_VIEWS: bool = true;

    fn move_at(_: &Board, square: usize) -> Option<Square> {
        Square::new(square)
    }

    fn square_of(_: &Board, square: Square) -> usize {
        square.index()
    }

    fn owner(board: &Board, square: usize) -> Option<Seat> {
        board.at(Square::new(square)?)
    }

    fn explain(illegal: IllegalMove) -> Remark {
        if illegal == IllegalMove::Occupied { Remark::Occupied } else { Remark::FlipsNothing }
    }

    fn enter(&mut self, cx: &Context) {
        self.scenery.attach(&cx.ui);
    }

    fn show(&mut self, cx: &Context, duel: &Duel<Board>, squares: &mut [BoardSquare]) {
        let board = duel.position();
        if let Some(old_ply) = self.ply
            && !cx.reduced_motion()
        {
            let played = if duel.ply() == old_ply + 1 { duel.last_move() } else { None };
            self.animation.start(&self.board, &board, played, cx.now());
        }

        self.board = board;
        self.ply = Some(duel.ply());
        self.squares = squares.to_vec();
        self.viewpoint.follow_setting(cx);

        let counts = Seat::BOTH.map(|seat| board.discs(seat).len());
        cx.view::<BoardView>().set_counts(model(counts));
        cx.animate();
    }

    fn point(&mut self, cx: &Context, phase: PointerPhase, at: Vec2) -> Option<usize> {
        let chosen = self.viewpoint.point(cx, phase, at);
        cx.animate();
        chosen.map(Square::index)
    }

    fn frame(&mut self, cx: &Context) -> bool {
        let is_swinging = self.viewpoint.settle(cx.now());
        let has_moving_discs = self.animation.settle(cx.now());

        // The board has no area until the view has been laid out.
        let framing = self.viewpoint.framing(cx);
        let mut is_refining = false;
        if framing.area.min_element() > 0.0 {
            let pieces: Vec<_> = Square::all().map(|square| self.piece_on(cx, square)).collect();
            is_refining = self.scenery.show(&cx.ui, framing, &pieces);
        }

        is_swinging || has_moving_discs || is_refining
    }

    fn leave(&mut self, cx: &Context) {
        self.scenery = Scenery::default();
        self.scenery.attach(&cx.ui);
        cx.view::<ReversiView>().set_board(Sprite::default());
    }

    fn opening(duel: &Duel<Board>) -> Option<&'static str> {
        openings::name(duel.position_at(0), duel.played())
    }

    fn lesson_about(reason: Reason) -> Option<usize> {
        Topic::of(reason).map(Topic::index)
    }

    fn open_lesson(
        cx: &Context,
        index: usize,
        habit: Option<Reason>,
    ) -> Option<Box<dyn Controller>> {
        Some(Box::new(Quiz::<Self, _>::new(cx, Lesson::new(index, habit))))
    }

    fn open_puzzles(cx: &Context, theme: PuzzleTheme) -> Option<Box<dyn Controller>> {
        Some(Box::new(Quiz::<Self, _>::new(cx, Puzzles::new(theme))))
    }

    fn open_analysis(cx: &Context, subject: Subject) -> Option<Box<dyn Controller>> {
        Some(Box::new(Analysing::<Self>::new(cx, subject)?))
    }

    fn show_repertoire(cx: &Context, duel: &Duel<Board>, own_seat: Option<Seat>) {
        repertoire::show(cx, duel, own_seat);
    }

    fn toggle_line(cx: &mut Context, duel: &Duel<Board>, seat: Seat) {
        repertoire::toggle_line(cx, duel, seat);
    }

    fn write(game: &Study, format: Format, annotations: Vec<Annotation>) -> Option<GameFile> {
        records::write(game, format.to_core(), annotations)
    }

    fn write_link(game: &Study) -> Option<String> {
        Some(notation::write_link(&game.record()?))
    }

    fn write_position(board: &Board) -> Option<String> {
        Some(notation::write_position(&board.after_forced_pass()))
    }
}
