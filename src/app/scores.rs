//! The Scores screen.

use std::rc::Rc;

use jiff::tz::TimeZone;
use slint::{ComponentHandle, ModelRc, ToSharedString};

use super::context::Context;
use super::controller::Controller;
use super::director::Start;
use super::handle::Handle;
use super::ufo::Mode;
use super::ui::{AppWindow, Choice, Day, RankingId, ScoreRow, ScoresView};
use super::{chooser, convert, opening, options};
use crate::games::Game;
use crate::history::rankings::{self, Ranking, Standing};
use crate::history::{Archive, ArchivedResult, Event, Id, Play};
use crate::platform::clock;
use crate::platform::device::Device;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ScoresView>();
    view.on_show_game(forward!(handle, ScoresController => show_game(index)));
    view.on_filter(forward!(handle, |director| director.refresh()));
    view.on_play(forward!(handle, |director| {
        let choice = director.context.ui.global::<ScoresView>().get_choice();
        options::adopt(&mut director.context, &choice);
        director.play(choice.game.into(), Start::Continue);
    }));
    view.on_export(chooser::choosing(handle, chooser::export));
    view.on_open(forward!(handle, |director, id| Id::try_from(id.to_string())
        .map_or((), |id| opening::result(director, id))));
    view.on_step_day(forward!(handle, ScoresController => step_day(later)));
    view.on_delete(forward!(handle, |director, id| {
        director
            .context
            .cache
            .record(Id::try_from(id.to_string()).into_iter().map(Event::delete).collect());
        director.close_sheet();
        director.refresh();
    }));
}

pub struct ScoresController {
    /// The first table is that of the newest result, which is known once the results are read.
    has_table: bool,
}

impl ScoresController {
    /// One who `returns` from a game or from Progress finds the table that they left.
    pub fn new(context: &Context, returns: bool) -> Self {
        if !returns {
            context.ui.global::<ScoresView>().set_device(0);
        }
        Self { has_table: returns }
    }

    /// Goes to the nearest other date that has a Daily result, or to today.
    fn step_day(&mut self, context: &mut Context, later: bool) {
        let view = context.ui.global::<ScoresView>();
        let shown = view.get_choice().mode().daily();
        let played = context.cache.archive().results().map(|entry| entry.table().daily());
        let dates = played.chain([Mode::today().daily()]).flatten();
        let next = if later {
            dates.filter(|&d| Some(d) > shown).min()
        } else {
            dates.filter(|&d| Some(d) < shown).max()
        };
        if let Some(date) = next {
            view.set_choice(Choice::of_ufo(crate::games::ufo::Settings::DAILY, Mode::Daily(date)));
            self.refresh(context);
        }
    }

    fn show_game(&mut self, context: &mut Context, index: i32) {
        let game = convert::nth(&Game::ALL, index);
        context.ui.global::<ScoresView>().set_choice(latest_table(context, game));
        self.refresh(context);
    }
}

impl Controller for ScoresController {
    fn refresh(&mut self, context: &mut Context) {
        let view = context.ui.global::<ScoresView>();
        if !self.has_table {
            view.set_choice(latest_table(context, None));
            self.has_table = context.cache.is_loaded();
        }
        let (archive, table) = (context.cache.archive(), view.get_choice().table());
        view.set_choice(Choice::of_table(table));
        let game = table.game();
        let device =
            convert::nth(&Device::ALL, view.get_device() - 1).filter(|_| game == Game::Ufo);
        let wanted =
            |entry: &&ArchivedResult| entry.game == game && device.is_none_or(|d| d == entry.input);
        let newest = archive.results().rfind(|entry| entry.game == game).map(|entry| entry.id);

        let ranking = Ranking::of(table);
        let (rows, place) = if ranking == Ranking::Scores {
            let mut best = rankings::scores(archive, table);
            best.retain(wanted);
            let place = best.iter().position(|entry| Some(entry.id) == newest);
            (game_rows(archive, best.into_iter(), newest), place)
        } else {
            let lines = rankings::standings(archive, table);
            let place = lines.iter().position(|line| Some(line.last) == newest);
            (convert::model(lines.iter().map(|line| line_row(line, newest))), place)
        };
        view.set_levels(convert::levels(game));
        view.set_ranking(match ranking {
            Ranking::Scores => RankingId::Scores,
            Ranking::Players => RankingId::Players,
            Ranking::Pairs => RankingId::Pairs,
        });
        view.set_table(rows);
        view.set_newest_place(place.unwrap_or_default() as i32);
        let recent = archive.results().rev().filter(wanted);
        view.set_recent(game_rows(archive, recent, newest));
    }

    /// Lets go of the archive, which would otherwise be copied when the next result is added.
    fn leave(&mut self, context: &mut Context) {
        let view = context.ui.global::<ScoresView>();
        view.set_table(ModelRc::default());
        view.set_recent(ModelRc::default());
    }
}

/// The table of the newest result of `game`, or of any game.
fn latest_table(context: &Context, game: Option<Game>) -> Choice {
    let mut results = context.cache.archive().results();
    match results.rfind(|entry| game.is_none_or(|game| game == entry.game)) {
        Some(entry) => Choice::of_table(entry.table()),
        None => options::last_used(context, game.unwrap_or(Game::Tictactoe)),
    }
}

fn line_row(line: &Standing<'_>, newest: Option<Id>) -> ScoreRow {
    ScoreRow {
        id: line.last.to_shared_string(),
        is_record: true,
        player: line.player.into(),
        friend: line.friend.unwrap_or_default().into(),
        won: line.outcomes.won as i32,
        drawn: line.outcomes.drawn as i32,
        lost: line.outcomes.lost as i32,
        run: line.longest_run as i32,
        newest: Some(line.last) == newest,
        ..ScoreRow::default()
    }
}

fn game_rows<'a>(
    archive: &Rc<Archive>,
    entries: impl Iterator<Item = &'a ArchivedResult>,
    newest: Option<Id>,
) -> ModelRc<ScoreRow> {
    let (archive, places) = (archive.clone(), Vec::from_iter(entries.map(ArchivedResult::place)));
    let (zone, today) = (TimeZone::system(), clock::today());
    convert::lazy_model(places.len(), move |row| {
        let entry = archive.at(*places.get(row)?)?;
        Some(ScoreRow {
            id: entry.id.to_shared_string(),
            player: entry.player.as_str().into(),
            friend: entry.friend.as_deref().unwrap_or_default().into(),
            choice: Choice::of_table(entry.table()),
            outcome: entry.outcome.into(),
            score: entry.score.unwrap_or_default(),
            accuracy: match entry.play {
                Play::Ufo { tally, .. } => tally.accuracy() as i32,
                Play::Board(_) => 0,
            },
            ranked: entry.is_ranked(),
            date: Day::new(zone.to_datetime(entry.finished).date(), today),
            newest: Some(entry.id) == newest,
            ..ScoreRow::default()
        })
    })
}
