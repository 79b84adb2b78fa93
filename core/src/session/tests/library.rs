//! The library and the repertoire: adding, deleting, sharing and restoring.

use jiff::civil::date;
use jiff::tz::TimeZone;

use super::helpers::{Computer, TestSession, launch, refresh, restore};
use crate::games::Game;
use crate::games::duel::Seat;
use crate::games::reversi::notation::{self, Format};
use crate::games::reversi::{BLACK, WHITE, squares};
use crate::history::testing::reversi_loss;
use crate::history::{Event, Id, ListedGame};
use crate::library::{self, Games};
use crate::session::Undo;
use crate::store::{Folder, Memory};

const CLUB_NIGHT: &str = concat!(
    "[Black \"ann_q\"][White \"Bo\"][Date \"2025.01.03\"][Result \"40-24\"]\n",
    "{Round 1} f5 d6 (f6 {wild} e6) c3 {the Tiger next}\n",
    "[Black \"Cy\"][White \"Ann_Q\"][Date \"2025.01.02\"]\nf5 f6\n",
    "[Black \"Di\"][White \"Ed\"][Date \"2025.01.01\"]\nf5 f4\n",
);

fn games(session: &TestSession) -> Games {
    library::list(session.archive(), &TimeZone::UTC)
}

fn black_players(session: &TestSession) -> Vec<String> {
    let names: Vec<_> = games(session).iter().map(|game| game.tags.black.to_string()).collect();
    assert_eq!(names.len(), library::count(session.archive()));
    names
}

fn id_of(session: &TestSession, black: &str) -> Id {
    games(session).iter().find(|game| *game.tags.black == *black).unwrap().id
}

fn add(session: &mut TestSession, text: &str) -> Undo {
    let read = ListedGame::of_file(notation::read_text(text).unwrap());
    let new = library::new_among(read, &games(session));
    session.add_games(new)
}

fn export(session: &TestSession) -> String {
    games(session).iter().filter_map(|game| Format::Pgn.write(&game.record())).collect()
}

fn edit_event(session: &mut TestSession, id: Id, event: &str) {
    let mut study = library::stored_game(session.archive(), id, &TimeZone::UTC).unwrap();
    study.player = session.player();
    study.tags[2] = event.into();
    session.record([Event::Study(study)]);
}

/// Whether any file of records has this text, even in a record that no longer counts.
fn is_on_disk(folder: &Folder, text: &str) -> bool {
    folder.record_files_text().contains(text)
}

#[test]
fn played_and_added_games_are_one_list_and_nothing_is_added_twice() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    session.record([Event::Result(reversi_loss("Flo", 10, 0))]);
    add(&mut session, &CLUB_NIGHT.repeat(2));
    let id = id_of(&session, "Cy");
    edit_event(&mut session, id, "Club");

    let mut session = launch(&folder);
    let exported = export(&session);
    add(&mut session, CLUB_NIGHT);
    add(&mut session, &exported);

    assert_eq!(black_players(&session), ["Flo", "ann_q", "Cy", "Di"]);
    assert_eq!(&*games(&session)[2].tags.event, "Club");
}

#[test]
fn an_export_is_the_same_library_elsewhere() {
    let mut one = launch(&Folder::in_memory());
    add(&mut one, CLUB_NIGHT);
    let folder = Folder::in_memory();

    add(&mut launch(&folder), &export(&one));

    assert_eq!(games(&launch(&folder)), games(&one));
    assert!(
        export(&one).contains("{Round 1} 1. f5 d6 (1... f6 {wild} 2. e6) 2. c3 {the Tiger next}")
    );
}

#[test]
fn one_game_of_a_batch_is_deleted_put_back_erased_and_added_again() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    add(&mut session, CLUB_NIGHT);
    let id = id_of(&session, "Cy");

    let undo = session.delete([id]);
    assert_eq!(black_players(&launch(&folder)), ["ann_q", "Di"]);
    assert_eq!(session.bin()[0].games, 1);
    assert!(!folder.backup_text().contains("\"Cy\""));

    session.undo(undo);
    assert_eq!(black_players(&launch(&folder)), ["ann_q", "Cy", "Di"]);

    session.delete([id]);
    assert!(is_on_disk(&folder, "\"Cy\""));
    session.empty_bin();
    assert!(!is_on_disk(&folder, "\"Cy\""));
    assert_eq!(black_players(&launch(&folder)), ["ann_q", "Di"]);

    add(&mut session, CLUB_NIGHT);
    assert_eq!(black_players(&launch(&folder)), ["ann_q", "Cy", "Di"]);
}

#[test]
fn undoing_an_addition_takes_out_only_what_it_added() {
    let mut session = launch(&Folder::in_memory());
    add(&mut session, "[Black \"Di\"][White \"Ed\"][Date \"2025.01.01\"]\nf5 f4\n");
    let undo = add(&mut session, CLUB_NIGHT);

    session.undo(undo);
    assert_eq!(black_players(&session), ["Di"]);

    session.delete_all_results();
    assert!(black_players(&session).is_empty());
}

#[test]
fn a_restore_brings_back_an_erased_game_and_its_undo_leaves_the_others() {
    let folder = Folder::in_memory();
    let mut elsewhere = launch(&folder);
    add(&mut elsewhere, CLUB_NIGHT);
    let id = id_of(&elsewhere, "Di");
    edit_event(&mut elsewhere, id, "Club");
    let backup = folder.backup_text();

    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    add(&mut session, CLUB_NIGHT);
    session.delete([id_of(&session, "Cy")]);
    session.empty_bin();

    let undo = restore(&mut session, &folder, &backup);
    assert_eq!(black_players(&session), ["ann_q", "Cy", "Di"]);
    assert_eq!(folder.restore(backup.as_bytes()).unwrap().brings.added_games, 0);

    session.undo(undo);
    assert_eq!(black_players(&session), ["ann_q", "Di"]);
}

#[test]
fn two_computers_that_add_one_file_and_delete_from_it_agree() {
    let disk = Memory::default();
    let mut computers = [Computer::new(&disk, "one"), Computer::new(&disk, "other")];
    for (computer, deleted) in computers.iter_mut().zip(["Cy", "Di"]) {
        add(&mut computer.session, CLUB_NIGHT);
        computer.session.delete([id_of(&computer.session, deleted)]);
        computer.session.empty_bin();
    }

    for index in [0, 1, 0, 1] {
        computers[index].sync();
    }

    for computer in &computers {
        assert_eq!(black_players(&computer.session), ["ann_q"]);
    }
}

#[test]
fn games_under_a_players_own_names_are_theirs_and_take_their_place_by_date() {
    let mut session = launch(&Folder::in_memory());
    let played = reversi_loss(&session.player(), 10, 0);
    session.record([Event::Result(played.clone())]);
    add(&mut session, CLUB_NIGHT);
    let own_games = |session: &TestSession| -> Vec<(Id, Seat)> {
        let history = session.history(Game::Reversi, session.player_key());
        history.transcripts().map(|(id, _, seat)| (id, seat)).collect()
    };
    assert_eq!(own_games(&session), [(played.id, BLACK)]);

    session.change_profile(|profile| profile.own_names.push("ANN_Q".into()));
    let [first, second] = ["ann_q", "Cy"].map(|black| id_of(&session, black));
    edit_event(&mut session, first, "Club");
    assert_eq!(own_games(&session), [(played.id, BLACK), (first, BLACK), (second, WHITE)]);

    session.delete([second]);
    assert_eq!(own_games(&session).len(), 2);
}

#[test]
fn a_batch_of_the_largest_games_can_be_read_again() {
    let folder = Folder::in_memory();
    let mut records = Vec::new();
    for number in 0..12 {
        let mut game = notation::read_text("f5 d6").unwrap().remove(0);
        game.tags.event = number.to_string().into();
        for line in 0..100 {
            game.notes.set_comment(&[line], &"\"".repeat(2000));
        }
        records.push(game);
    }

    launch(&folder).add_games(ListedGame::of_file(records));

    assert_eq!(games(&launch(&folder)).len(), 12);
}

#[test]
fn lines_from_two_windows_add_up_and_a_dropped_one_stays_dropped() {
    let folder = Folder::in_memory();
    let [mut one, mut other] = [launch(&folder), launch(&folder)];
    let lines = || Vec::from_iter(launch(&folder).profile().lines[BLACK].clone());

    one.keep_line(BLACK, &squares("f5 d6 c3"));
    one.keep_line(BLACK, &squares("f5 d6 c3 d3 c4"));
    other.keep_line(BLACK, &squares("f5 f6 e6"));
    assert_eq!(lines(), ["f5 d6 c3 d3 c4", "f5 f6 e6"]);

    refresh(&mut one);
    one.drop_line(BLACK, &squares("c4 c3 d3"));
    assert_eq!(lines(), ["f5 d6 c3 d3 c4"]);
}

#[test]
fn a_library_and_a_repertoire_in_format_2_are_read_whole() {
    let folder = Folder::in_memory().with_fixture("format-2-library");
    let (archive, damage) = folder.load_archive().unwrap();
    assert!(damage.is_empty());

    let games = library::list(&archive, &TimeZone::UTC);
    let text: String = games.iter().filter_map(|game| Format::Pgn.write(&game.record())).collect();
    for part in ["Club night", "2026.12.30", "40-24", "blitz", "A close one", "Solid", "14-50"] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let variations = games.iter().flat_map(|game| game.record().variations);
    assert!(variations.eq([squares("f5 f6 e6")]));

    let today = date(2026, 12, 31);
    let cards = library::rehearsal::cards(&folder.stored_profile("Player 1"), today);
    let due: Vec<_> = cards.iter().map(|card| card.due).collect();
    assert_eq!(due, [date(2027, 1, 2), today, today]);
}
