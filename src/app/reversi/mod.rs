//! Shows Reversi on a 3D board, and takes presses and drags on it.

mod animation;
mod board_art;
mod camera;
mod piece_art;
mod scenery;

use std::time::Duration;

use glam::{Vec2, vec2};
use slint::ComponentHandle;

use self::animation::Animation;
use self::camera::{Angles, Target};
use self::piece_art::{Disc, Piece, Ring};
use self::scenery::{Scenery, Shot};
pub use self::scenery::{illustration, lone_disc};
use super::context::Context;
use super::convert;
use super::duel::Command;
use super::handle::Handle;
use super::sound::Sound;
use super::stage::{Note, Stage};
use super::ui::{AppWindow, DuelView, PointerPhase, Remark, ReversiView, Sprite};
use crate::games::Game;
use crate::games::duel::{Duel, Position, Transcript};
use crate::games::reversi::{BLACK, Bitboard, Board, IllegalMove, Square, WHITE};
use crate::history::SavedPlay;

const SWING: Duration = Duration::from_millis(260);

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ReversiView>();
    view.on_resized(forward!(handle, |director| director.context.animate()));
    view.on_point(forward!(handle, |director, phase, x, y| {
        let lifted = director
            .stage::<ReversiStage>()
            .and_then(|(stage, context)| stage.point(context, phase, vec2(x, y)));
        if let Some(square) = lifted {
            director.context.ui.global::<DuelView>().set_cursor(square.index() as i32);
            director.command(Command::Play(square.index()));
        }
    }));
    view.on_change_view(forward!(handle, |director| {
        if let Some((stage, context)) = director.stage::<ReversiStage>() {
            stage.change_view(context);
        }
    }));
}

/// What a finger or the mouse is holding.
#[derive(Clone, Copy)]
enum Grip {
    /// Lifting plays it, unless the finger has slid off.
    Square {
        square: Square,
        on_it: bool,
    },
    Frame {
        from: Vec2,
        angles: Angles,
    },
}

pub struct ReversiStage {
    scenery: Scenery,
    animation: Animation,
    board: Board,
    /// The moves behind `board`; `None` before anything is shown.
    ply: Option<usize>,
    last: Option<Square>,
    /// In a review, the move that was played from here.
    next: Option<Square>,
    /// The moves that a person may make now.
    open: Bitboard,
    note: Note<Square>,
    grip: Option<Grip>,
    angles: Angles,
    /// Where the camera is swinging from, and since when.
    swing: Option<(Angles, Duration)>,
}

impl ReversiStage {
    fn shot(&self, context: &Context) -> Shot {
        let view = context.ui.global::<ReversiView>();
        let angles = self.swing.map_or(self.angles, |(from, since)| {
            let time = (context.now() - since).div_duration_f32(SWING).min(1.0);
            from.toward(self.angles, time * (2.0 - time))
        });
        let is_dragged =
            matches!(self.grip, Some(Grip::Frame { angles, .. }) if angles != self.angles);
        Shot {
            angles,
            area: vec2(view.get_width(), view.get_height()),
            density: context.ui.window().scale_factor(),
            rough: is_dragged || self.swing.is_some(),
        }
    }

    fn piece(&self, context: &Context, square: Square) -> (Piece, f32) {
        let ring = match self.note.filter(|&(_, about)| about == square) {
            Some((Remark::Hint | Remark::ExactHint | Remark::Better | Remark::Answer, _)) => {
                Some(Ring::Hint)
            }
            Some((Remark::Occupied | Remark::FlipsNothing | Remark::Wrong, _)) => {
                Some(Ring::Refusal)
            }
            _ => None,
        };
        let is_open = self.open.contains(square);
        let is_held =
            matches!(self.grip, Some(Grip::Square { square: held, on_it: true }) if held == square);
        match (self.board.at(square), self.board.turn()) {
            (Some(seat), _) => {
                let disc = Some(self.animation.disc(square, seat, context.now()));
                (Piece { disc, dot: self.last == Some(square), ring }, 1.0)
            }
            (None, Some(seat)) if is_open && is_held => (
                Piece { disc: Some(Disc { lift: 0.3, ..Disc::resting(seat) }), ..Piece::default() },
                0.75,
            ),
            (None, Some(seat)) if self.next == Some(square) => {
                (Piece { disc: Some(Disc::resting(seat)), dot: false, ring }, 0.6)
            }
            _ => (Piece { disc: None, dot: is_open && context.settings.move_dots, ring }, 1.0),
        }
    }
}

impl Stage for ReversiStage {
    type Board = Board;

    const GAME: Game = Game::Reversi;
    const PROGRESS: fn(Transcript) -> SavedPlay = SavedPlay::Reversi;
    const SOUND: Sound = Sound::Disc;
    const CURSOR: i32 = 19;
    const SIDE: i32 = 8;

    fn new(context: &Context) -> Self {
        context.ui.global::<ReversiView>().set_flat(context.settings.flat_view);
        Self {
            scenery: Scenery::new(&context.ui),
            animation: Animation::new(),
            board: Board::default(),
            ply: None,
            last: None,
            next: None,
            open: Bitboard::default(),
            note: None,
            grip: None,
            angles: if context.settings.flat_view { Angles::FLAT } else { Angles::SEATED },
            swing: None,
        }
    }

    fn move_at(index: usize) -> Option<Square> {
        Square::new(index)
    }

    fn explain(illegal: IllegalMove) -> Remark {
        if illegal == IllegalMove::Occupied { Remark::Occupied } else { Remark::FlipsNothing }
    }

    fn show(&mut self, context: &Context, duel: &Duel<Board>, note: Note<Square>) {
        let board = duel.position();
        if let Some(ply) = self.ply.filter(|_| !context.settings.reduced_motion) {
            let played = duel.last_move().filter(|_| duel.ply() == ply + 1);
            self.animation.start(&self.board, &board, played, context.now());
        }
        let view = context.ui.global::<DuelView>();
        self.open = if view.get_is_open() { board.legal() } else { Bitboard::default() };
        self.next = view.get_next_move().parse().ok();
        (self.board, self.ply, self.last, self.note) =
            (board, Some(duel.ply()), duel.last_move(), note);
        let counts = [BLACK, WHITE].map(|seat| board.discs(seat).len());
        view.set_counts(convert::model(counts));
        context.animate();
    }

    fn frame(&mut self, context: &Context) -> bool {
        self.swing.take_if(|(_, since)| context.now() >= *since + SWING);
        let is_moving = self.animation.settle(context.now()) || self.swing.is_some();
        let pieces: Vec<_> = Square::all().map(|square| self.piece(context, square)).collect();
        let shot = self.shot(context);
        let is_refining = shot.area.min_element() > 0.0
            && self.scenery.show(&context.ui, shot, &self.board, |square| pieces[square.index()]);
        is_moving || is_refining
    }

    fn leave(&mut self, context: &Context) {
        let view = context.ui.global::<ReversiView>();
        view.set_board(Sprite::default());
        view.set_pieces(convert::model([]));
    }
}

impl ReversiStage {
    /// Returns the square that was pressed, when the finger lifts from it.
    fn point(&mut self, context: &Context, phase: PointerPhase, at: Vec2) -> Option<Square> {
        let camera = self.shot(context).camera();
        let target = camera.pick(at);
        let grip = self.grip.take();
        self.grip = match (phase, grip, target) {
            (PointerPhase::Down, _, Target::Square(square)) => {
                (!self.open.is_empty()).then_some(Grip::Square { square, on_it: true })
            }
            (PointerPhase::Down, _, Target::Frame) if !context.settings.flat_view => {
                Some(Grip::Frame { from: at, angles: self.angles })
            }
            (PointerPhase::Move, Some(Grip::Square { square, .. }), _) => {
                Some(Grip::Square { square, on_it: target == Target::Square(square) })
            }
            (PointerPhase::Move, Some(Grip::Frame { from, angles }), _) => {
                // The edge that is held follows the finger, whether it is the near or the far one.
                let area = self.shot(context).area;
                let (dragged, held) =
                    ((at - from) / area.min_element(), (from - area / 2.0).normalize_or_zero());
                self.angles = angles.nudged(-1.8 * dragged.y, -2.0 * dragged.x * held.y.signum());
                grip
            }
            _ => None,
        };
        context.animate();
        let Some(Grip::Square { square, .. }) = grip else { return None };
        (phase == PointerPhase::Up && target == Target::Square(square)).then_some(square)
    }

    fn change_view(&mut self, context: &mut Context) {
        let flat = !context.settings.flat_view;
        context.change_settings(|settings| settings.flat_view = flat);
        context.ui.global::<ReversiView>().set_flat(flat);
        let from = self.shot(context).angles;
        self.swing = (!context.settings.reduced_motion).then(|| (from, context.now()));
        self.angles = if flat { Angles::FLAT } else { Angles::SEATED };
        context.animate();
    }
}
