//! What a large library costs.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use roundel_core::games::duel::Position;
use roundel_core::games::random::Random;
use roundel_core::games::reversi::Board;
use roundel_core::games::reversi::notation::{Format, GameRecord};
use roundel_core::library;

use crate::desktop::display::{Desktop, ROUNDEL};
use crate::desktop::screen::Point;
use crate::desktop::wait::wait_until;
use crate::gauge::{Row, launch, median, time_opening};

const GAMES: usize = 130_000;
/// About as many players and tournaments as the French federation's archive has.
const PLAYERS: usize = 4000;
const EVENTS: usize = 400;
const LAUNCHES: usize = 21;
const SEARCHES: usize = 7;

const LEARN_BUTTON: Point = (776.0, 53.0);
const LIBRARY_ENTRY: Point = (700.0, 552.0);
const ADD_BUTTON: Point = (270.0, 663.0);
const SEARCH_FIELD: Point = (500.0, 100.0);
/// This row of pixels crosses the title of the first game, and the next one the Add button.
const FIRST_GAME_ROW: usize = 164;
const ADD_BUTTON_ROW: usize = 645;
/// The colour of the Add button, as blue, green and red.
const ACCENT: [u8; 3] = [0x47, 0xB5, 0xFF];
/// A row has been drawn again when more than this many of its pixels have changed.
const CHANGED_PIXELS: usize = 20;

/// Random games in PGN, each played to its end.
fn random_games() -> String {
    let mut random = Random::new(1, 0);
    let mut text = String::new();

    for number in 0..GAMES {
        let mut board = Board::default();
        let mut moves = Vec::new();
        while let Some(square) = random.pick(&board.legal().squares().collect::<Vec<_>>()) {
            board = board.play(square).unwrap();
            moves.push(square);
        }

        // Multiplying by primes shuffles the players.
        let tags = [
            format!("Zoë Player{:04}", number * 7919 % PLAYERS),
            format!("Ann Player{:04}", number * 104_729 % PLAYERS),
            format!("Open Championship {}", number % EVENTS),
            format!("{}", 1977 + number % 48),
        ];
        text += &Format::Pgn.write(&GameRecord::of(tags.into(), Board::default(), moves)).unwrap();
    }
    text
}

pub fn many_games() {
    let desktop = Desktop::standard();
    add_games(&desktop);
    assert_eq!(library::count(&desktop.folder().load_archive().unwrap().0), GAMES);

    search(&desktop);
    compare_launches(&desktop);
}

fn add_games(desktop: &Desktop) {
    let file = desktop.path("games.pgn");
    fs::write(&file, random_games()).unwrap();

    let started = Instant::now();
    let app = launch(desktop, desktop.command(ROUNDEL).arg(&file)).program;
    let button_row = Row::of(desktop, ADD_BUTTON_ROW);
    let colour_of_button = || button_row.pixels()[ADD_BUTTON.0 as usize];
    wait_until("the file's games", || colour_of_button() == ACCENT);
    let read = started.elapsed().as_secs_f64();

    desktop.xdotool("search --name ^Roundel$ windowfocus --sync");
    desktop.wait_until_still();
    let proposed = time_opening(desktop, ADD_BUTTON) / 1000.0;

    let started = Instant::now();
    desktop.xdotool("key Return");
    wait_until("the games on the disk", || desktop.folder().bytes_to_load() > GAMES as u64);
    let stored = started.elapsed().as_secs_f64();

    desktop.wait_until_still();
    println!(
        "{GAMES} games: read in {read:.1} s, compared in {proposed:.1} s, stored in {stored:.1} s"
    );
    println!("  peak RSS {:.0} MiB", app.peak_memory());
}

fn search(desktop: &Desktop) {
    let app = desktop.roundel(&[]);
    sleep(Duration::from_secs(2));
    let seconds = app.processor_seconds();
    println!("  loaded with {seconds:.2} s of processor time, PSS {:.0} MiB", app.memory("Pss"));

    time_opening(desktop, LEARN_BUTTON);
    println!("  the library opens in {:.1} ms", time_opening(desktop, LIBRARY_ENTRY));
    desktop.click(SEARCH_FIELD);

    // Each query lists other games once its last key is typed.
    let row = Row::of(desktop, FIRST_GAME_ROW);
    for (what, start, last) in
        [("name", "player123", "4"), ("position", "f5d6c3d3c", "4"), ("opening", "ti", "g")]
    {
        let mut times = Vec::new();
        for _ in 0..SEARCHES {
            desktop.xdotool(&format!("key ctrl+a BackSpace type {start}"));
            sleep(Duration::from_millis(700));
            times.push(row.time_change(desktop, &format!("key {last}"), CHANGED_PIXELS));
        }
        println!("  a search by {what} shows in {:.1} ms", median(&times));
    }
    println!("  PSS {:.0} MiB, peak RSS {:.0} MiB", app.memory("Pss"), app.peak_memory());
}

fn compare_launches(full: &Desktop) {
    let empty = Desktop::standard();
    let mut times = [Vec::new(), Vec::new()];

    // The two take turns, so that a slow moment of the machine affects both.
    for _ in 0..LAUNCHES {
        for (desktop, times) in [full, &empty].into_iter().zip(&mut times) {
            times.push(launch(desktop, &mut desktop.command(ROUNDEL)).milliseconds);
        }
    }

    let [with_games, with_none] = times.map(|times| median(&times));
    println!("  launch {with_games:.1} ms, and {with_none:.1} ms with no games");
}
