//! Learning from a finished board game: its review, and practice on its mistakes.

mod backlog;
mod practice;
mod review;
mod share;

use jiff::tz::TimeZone;
use slint::{ComponentHandle, SharedString};

pub use self::backlog::Backlog;
use self::practice::PracticeController;
use self::review::ReviewController;
use super::context::Context;
use super::convert;
use super::director::Director;
use super::duel::Command;
use super::handle::Handle;
use super::stage::Stage;
use super::ui::{AppWindow, DuelView, Screen, StudyView, Words};
use crate::games::Game;
use crate::games::duel::{Duel, Opponent, Position, Setup, Transcript};
use crate::games::reversi::Board;
use crate::games::reversi::notation::{self, GameRecord, Tags};
use crate::history::{ArchivedResult, Id};
use crate::platform;

/// A game to look at.
#[derive(Clone)]
pub struct Subject {
    game: Game,
    /// Its result's, unless it came from a file.
    id: Option<Id>,
    transcript: Transcript,
    /// Black moves first.
    tags: Tags,
}

impl Subject {
    /// `names` are the player's and the friend's.
    pub fn of(game: Game, id: Id, transcript: Transcript, names: [String; 2]) -> Self {
        let Setup { opponent, seat, .. } = transcript.setup;
        let mut names = names;
        if let Opponent::Level(level) = opponent {
            names[1] = format!("Roundel {level}");
            names.swap(0, seat as usize);
        }
        let [black, white] = names.map(Into::into);
        Self { game, id: Some(id), transcript, tags: Tags { black, white, ..Tags::default() } }
    }

    pub fn of_entry(entry: &ArchivedResult) -> Option<Self> {
        let names = [entry.player.clone(), entry.friend.clone().unwrap_or_default()];
        let mut subject = Self::of(entry.game, entry.id, entry.transcript()?.clone(), names);
        subject.tags.date =
            TimeZone::system().to_datetime(entry.finished).strftime("%Y.%m.%d").to_string().into();
        Some(subject)
    }

    pub fn of_record(record: &GameRecord) -> Self {
        let transcript = Transcript {
            setup: Setup::against(Opponent::Friend),
            seed: platform::fresh_seed(),
            start: (record.start != Board::default())
                .then(|| notation::write_position(&record.start)),
            moves: Vec::from_iter(record.moves.iter().map(ToString::to_string)).join(" "),
            undone: 0,
        };
        Self { game: Game::Reversi, id: None, transcript, tags: record.tags.clone() }
    }

    fn show_names(&self, context: &Context) {
        let sides = context.ui.global::<Words>().get_sides();
        let name = |(name, side): (&str, SharedString)| {
            if matches!(name, "" | "?") { side } else { name.into() }
        };
        let names = [&*self.tags.black, &self.tags.white]
            .into_iter()
            .zip(slint::Model::iter(&sides))
            .map(name);
        context.ui.global::<DuelView>().set_names(convert::model(names));
    }
}

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<StudyView>();
    view.on_review(forward!(handle, |director| director
        .subject()
        .map_or((), |subject| _ = review(director, subject))));
    view.on_go_to(
        forward!(handle, |director, ply| director.command(Command::GoTo(ply.max(0) as usize)))
    );
    view.on_values_changed(forward!(handle, |director| director.refresh()));
    view.on_next(forward!(handle, |director| director.command(Command::Next)));
    view.on_practise(forward!(handle, |director| {
        if let Some(Subject { game, id, .. }) = director.subject() {
            let ply = director.context.ui.global::<DuelView>().get_ply() as usize;
            practise(director, game, id.map(|id| (id, ply)));
        }
    }));
    view.on_play_from_here(forward!(handle, |director| director
        .subject()
        .map_or((), |subject| play_from(director, subject))));
    share::connect(&view, handle);
}

/// Returns whether the rules allow the game's moves.
pub fn review(director: &mut Director, subject: Subject) -> bool {
    let screen = Screen::from(subject.game);
    with_stage!(
        subject.game,
        |S| Duel::resume(&subject.transcript)
            .map(|duel| director.visit(screen, |context| Box::new(ReviewController::<S>::new(
                context, subject, duel
            ))))
            .is_ok(),
        false
    )
}

/// Starts with the mistakes of the game in `first`, and with its ply if that is one.
pub fn practise(director: &mut Director, game: Game, first: Option<(Id, usize)>) {
    with_stage!(
        game,
        |S| director
            .visit(game.into(), |context| Box::new(PracticeController::<S>::new(context, first))),
        ()
    );
}

/// A game from a file goes on against the opponent who was played last.
fn play_from(director: &mut Director, Subject { game, id, mut transcript, .. }: Subject) {
    let turn = with_stage!(
        game,
        |S| Duel::<<S as Stage>::Board>::resume(&transcript).ok().and_then(|mut duel| {
            duel.cut();
            transcript = duel.transcript();
            duel.position().turn()
        }),
        None
    );
    let Some(seat) = turn else { return };
    if id.is_none() {
        transcript.setup = Setup { seat, ..director.context.settings.setup(game) };
    }
    with_stage!(game, |S| director.play_on(S::PROGRESS(transcript)), ());
}
