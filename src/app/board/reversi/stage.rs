//! Shows Reversi on a 3D board, and takes presses and drags on it.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::animation::Animation;
use super::records;
use super::scenery::{Framing, Scenery};
use crate::app::board::stage::Stage;
use crate::app::bridge::sprite::density_of;
use crate::app::paint::reversi::piece_art::{AMBER, BLUE, DEEP_BLUE, RED};
use crate::app::paint::reversi::{Angles, Disc, Piece, Target, pictures};
use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Position, Reason, Seat};
use roundel_core::games::reversi::{
    Board, IllegalMove, Square, WHITE, lessons, notation, openings,
};

const SWING: Duration = Duration::from_millis(260);

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ReversiView>();
    view.on_resized(forward!(handle, |cx| cx.animate()));
    let names = openings::OPENINGS
        .map(|(name, moves)| NamedOpening { name: name.into(), moves: moves.into() });
    ui.global::<ui::Options>().set_openings(model(names));
    ui.global::<ui::Options>().set_random_opening(openings::RANDOM.into());
    let density = density_of(ui);
    view.on_illustration(move |width, height| {
        pictures::illustration(vec2(width, height) * density())
    });
    let density = density_of(ui);
    ui.global::<BoardView>()
        .on_disc(move |size, seat| pictures::lone_disc(size * density(), seat.to_core()));
}

/// What a finger or the mouse is holding.
#[derive(Clone, Copy)]
enum Grip {
    /// Lifting plays the square, unless the finger has slid off it.
    Square { square: Square, on_it: bool },
    /// Dragging turns the board, from the angles that it had at the press.
    Frame { from: Vec2, angles: Angles },
}

/// The board as it is drawn, and the camera.
#[derive(Default)]
pub struct ReversiStage {
    scenery: Scenery,
    animation: Animation,
    board: Board,
    /// How many moves led to `board`. `None` before anything is shown.
    ply: Option<usize>,
    squares: Vec<BoardSquare>,
    grip: Option<Grip>,
    /// Whether `angles` were last reset for the flat view. `None` before anything is shown.
    is_flat: Option<bool>,
    angles: Angles,
    /// Where the camera is swinging from, and since when.
    swing: Option<(Angles, Duration)>,
}

impl ReversiStage {
    fn framing(&self, cx: &Context) -> Framing {
        let view = cx.view::<ReversiView>();
        let angles = self.swing.map_or(self.angles, |(from, since)| {
            let time = (cx.now() - since).div_duration_f32(SWING).min(1.0);
            from.toward(self.angles, time * (2.0 - time))
        });
        let is_dragged =
            matches!(self.grip, Some(Grip::Frame { angles, .. }) if angles != self.angles);
        Framing {
            angles,
            area: vec2(view.get_width(), view.get_height()),
            density: cx.ui.window().scale_factor(),
            rough: is_dragged || self.swing.is_some(),
        }
    }

    /// What stands on a square, and how opaque it is.
    fn piece(&self, cx: &Context, square: Square) -> (Piece, f32) {
        let Some(shown) = self.squares.get(square.index()) else { return Default::default() };
        let ring = match shown.ring {
            Ring::None => None,
            Ring::Hint => Some(AMBER),
            Ring::Refusal => Some(RED),
            Ring::Mark if self.board.at(square) == Some(WHITE) => Some(DEEP_BLUE),
            Ring::Mark => Some(BLUE),
        };
        let is_held =
            matches!(self.grip, Some(Grip::Square { square: held, on_it: true }) if held == square);
        match (self.board.at(square), self.board.turn()) {
            (Some(seat), _) => {
                let disc = Some(self.animation.disc(square, seat, cx.now()));
                (Piece { disc, dot: shown.is_last, ring }, 1.0)
            }
            (None, Some(seat)) if shown.is_open && is_held => {
                let disc = Some(Disc { lift: 0.3, ..Disc::resting(seat) });
                (Piece { disc, ..Piece::default() }, 0.75)
            }
            (None, Some(seat)) if shown.is_next => {
                (Piece { disc: Some(Disc::resting(seat)), dot: false, ring }, 0.7)
            }
            _ => (Piece { disc: None, dot: shown.is_open && cx.settings().move_dots, ring }, 1.0),
        }
    }

    /// Swings the camera if the player has changed between the flat view and the tilted one.
    fn follow_view(&mut self, cx: &Context) {
        let flat = cx.settings().flat_view;
        let before = self.is_flat.replace(flat);
        if before != Some(flat) {
            let swings = before.is_some() && !cx.settings().reduced_motion;
            self.swing = swings.then(|| (self.framing(cx).angles, cx.now()));
            self.angles = if flat { Angles::FLAT } else { Angles::SEATED };
        }
    }
}

impl Stage for ReversiStage {
    type Board = Board;

    const GAME: Game = Game::Reversi;
    const SOUND: Sound = Sound::Disc;
    const SIDE: usize = 8;
    const CURSOR: usize = 19;
    const HAS_VIEWS: bool = true;

    fn move_at(index: usize) -> Option<Square> {
        Square::new(index)
    }

    fn owner(board: &Board, square: Square) -> Option<Seat> {
        board.at(square)
    }

    fn explain(illegal: IllegalMove) -> Remark {
        if illegal == IllegalMove::Occupied { Remark::Occupied } else { Remark::FlipsNothing }
    }

    fn enter(&mut self, cx: &Context) {
        self.scenery.attach(&cx.ui);
    }

    fn show(&mut self, cx: &Context, duel: &Duel<Board>, squares: &mut [BoardSquare]) {
        let board = duel.position();
        if let Some(ply) = self.ply.filter(|_| !cx.settings().reduced_motion) {
            let played = duel.last_move().filter(|_| duel.ply() == ply + 1);
            self.animation.start(&self.board, &board, played, cx.now());
        }
        (self.board, self.ply) = (board, Some(duel.ply()));
        self.squares = squares.to_vec();
        self.follow_view(cx);
        let counts = Seat::BOTH.map(|seat| board.discs(seat).len());
        cx.view::<BoardView>().set_counts(model(counts));
        cx.animate();
    }

    fn point(&mut self, cx: &Context, phase: PointerPhase, at: Vec2) -> Option<usize> {
        let camera = self.framing(cx).camera();
        let target = camera.pick(at);
        let grip = self.grip.take();
        self.grip = match (phase, grip, target) {
            (PointerPhase::Down, _, Target::Square(square)) => {
                Some(Grip::Square { square, on_it: true })
            }
            (PointerPhase::Down, _, Target::Frame) if !cx.settings().flat_view => {
                Some(Grip::Frame { from: at, angles: self.angles })
            }
            (PointerPhase::Move, Some(Grip::Square { square, .. }), _) => {
                Some(Grip::Square { square, on_it: target == Target::Square(square) })
            }
            (PointerPhase::Move, Some(Grip::Frame { from, angles }), _) => {
                // Whether the near or the far edge is held, that edge follows the finger.
                let area = self.framing(cx).area;
                let (dragged, held) =
                    ((at - from) / area.min_element(), (from - area / 2.0).normalize_or_zero());
                self.angles = angles.nudged(-1.8 * dragged.y, -2.0 * dragged.x * held.y.signum());
                grip
            }
            _ => None,
        };
        cx.animate();
        let Some(Grip::Square { square, .. }) = grip else { return None };
        (phase == PointerPhase::Up && target == Target::Square(square)).then_some(square.index())
    }

    fn frame(&mut self, cx: &Context) -> bool {
        self.swing.take_if(|(_, since)| cx.now() >= *since + SWING);
        let is_moving = self.animation.settle(cx.now()) || self.swing.is_some();
        let pieces: Vec<_> = Square::all().map(|square| self.piece(cx, square)).collect();
        let framing = self.framing(cx);
        let is_refining =
            framing.area.min_element() > 0.0 && self.scenery.show(&cx.ui, framing, &pieces);
        is_moving || is_refining
    }

    fn leave(&mut self, cx: &Context) {
        self.scenery = Scenery::default();
        self.scenery.attach(&cx.ui);
        cx.view::<ReversiView>().set_board(Sprite::default());
    }

    fn opening(duel: &Duel<Board>) -> Option<&'static str> {
        let (start, moves) = duel.history();
        openings::name(start, &moves[..duel.ply()])
    }

    fn lesson_about(reason: Reason) -> Option<usize> {
        lessons::about(reason)
    }

    fn write(
        subject: Subject,
        format: Format,
        remarks: Vec<String>,
    ) -> Option<(&'static str, String)> {
        records::write(subject, format.to_core(), remarks)
    }

    fn write_position(board: &Board) -> Option<String> {
        Some(notation::write_position(&board.after_forced_pass()))
    }
}
