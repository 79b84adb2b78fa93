//! Seeded random use of the whole window. `ROUNDEL_MONKEY_STEPS` and `ROUNDEL_MONKEY_SEED` set how
//! long it goes on, and which way.

use std::collections::HashSet;
use std::{env, fs};

use slint::Model;

use super::*;
use roundel_core::games::random::Random;
use roundel_core::history::Id;

/// After this many steps it goes on with an empty data folder, so that a long run stays quick.
const LIFE: u64 = 20_000;
const SIZES: [(f32, f32); 5] =
    [(360.0, 480.0), (640.0, 480.0), (720.0, 1100.0), (1100.0, 720.0), (1500.0, 800.0)];
const KEYS: [Key; 13] = {
    use Key::*;
    [
        Tab, Backtab, Return, Space, Escape, LeftArrow, RightArrow, UpArrow, DownArrow, Home, End,
        F1, Backspace,
    ]
};

struct Monkey {
    player: Player,
    random: Random,
    /// The games whose end has been shown.
    finished: HashSet<Id>,
}

impl Monkey {
    fn new(data: TempDir, random: Random, finished: HashSet<Id>) -> Self {
        let player = Player::open(data);
        // Far more answers than a window's life needs. They are read back by later dialogs.
        for name in ["one", "two", "one"].into_iter().cycle().take(300) {
            player.answers.send((None, Answer::Chosen(player.data.path().join(name)))).unwrap();
        }
        Self { player, random, finished }
    }

    fn step(&mut self) {
        let (player, random) = (&self.player, &mut self.random);
        let size = player.ui.window().size().to_logical(1.0);
        let mut anywhere =
            || vec2(size.width * random.unit() as f32, size.height * random.unit() as f32);
        let (here, there) = (anywhere(), anywhere());
        let send = |event| player.ui.window().dispatch_event(event);
        let key = |text: SharedString| {
            send(WindowEvent::KeyPressed { text: text.clone() });
            send(WindowEvent::KeyReleased { text });
        };
        match random.below(1000) {
            0..2 => random
                .pick(&SIZES)
                .into_iter()
                .for_each(|(width, height)| player.resize(width, height)),
            2..6 => player.direct(|director| {
                [false, true].into_iter().for_each(|it| director.focus_changed(it))
            }),
            6..14 => {
                send(WindowEvent::KeyPressed { text: Key::Control.into() });
                random
                    .pick(b"nzyovcq")
                    .into_iter()
                    .for_each(|letter| key(char::from(letter).into()));
                send(WindowEvent::KeyReleased { text: Key::Control.into() });
            }
            14..30 => {
                let position = LogicalPosition::new(here.x, here.y);
                send(WindowEvent::PointerScrolled {
                    position,
                    delta_x: 0.0,
                    delta_y: here.y - there.y,
                });
            }
            30..50 => player.drag(here, there),
            50..70 => {
                let mut controls = player.elements();
                controls.retain(is_control);
                controls
                    .get(random.below(controls.len()))
                    .into_iter()
                    .for_each(|it| player.drag(centre(it), centre(it)));
            }
            70..170 => random.pick(&KEYS).into_iter().for_each(|it| key(it.into())),
            170..220 => random
                .pick(b"abcdefgh123456789?")
                .into_iter()
                .for_each(|it| key(char::from(it).into())),
            220..500 => player.drag(here, here),
            // Without these, few games would reach their end.
            500..700 => {
                let squares = (0..).zip(player.board().get_squares().iter().collect::<Vec<_>>());
                let open = Vec::from_iter(
                    squares.filter(|(_, square)| square.is_open).map(|(index, _)| index),
                );
                random.pick(&open).into_iter().for_each(|index| player.board().invoke_play(index));
            }
            _ => (),
        }
        player.frame(random.pick(&[0, 16, 100, 700, 700]).unwrap());
        self.finished.extend(player.direct(|director| director.live().0.ending().map(|it| it.id)));
        assert_ne!(player.notice(), NoticeId::Stopped, "a worker has panicked");
    }

    /// The buttons that a newcomer would try lead to the menu.
    fn find_the_way_out(&self) {
        for _ in 0..200 {
            let (player, has_sheet) =
                (&self.player, self.player.shell().get_sheet() != SheetId::None);
            player.settle();
            let ways: &[&str] = if has_sheet {
                &["Menu", "Close"]
            } else {
                &["Dismiss", "Back", "Menu", "Close", "Pause"]
            };
            let ways =
                &ways[usize::from(has_sheet && player.shell().get_sheet() != SheetId::Pause)..];
            let is_named = |way: &&&str| {
                player.find(way).and_then(|it| it.accessible_label()).is_some_and(|it| it == **way)
            };
            match ways.iter().find(is_named) {
                _ if player.screen() == Screen::Menu && !has_sheet => return,
                Some(way) => player.click(way),
                None => player.wait(500),
            }
        }
        panic!("a dead end: {:?}, {:?}", self.player.screen(), self.player.shell().get_sheet());
    }

    /// Closes the window, and checks that each finished game is stored once, unless it was deleted.
    fn close(self) -> (TempDir, Random, HashSet<Id>) {
        let Self { player: Player { app, data, .. }, random, finished } = self;
        drop(app);
        let (archive, damage) = data_folder::at(data.path()).load_archive().unwrap();
        let lines = fs::read_to_string(data.path().join("results.jsonl")).unwrap_or_default();
        assert_eq!(damage, []);
        for &id in &finished {
            let stored = lines.matches(&format!(r#""type":"result","id":"{id}""#)).count();
            assert_eq!(stored, usize::from(!archive.is_deleted(id)), "{id}");
        }
        (data, random, finished)
    }
}

#[test]
fn nothing_panics_no_screen_is_a_dead_end_and_every_finished_game_is_stored_once() {
    let number = |name, usual: u64| env::var(name).map_or(usual, |text| text.parse().expect(name));
    let (steps, seed) = (number("ROUNDEL_MONKEY_STEPS", 2000), number("ROUNDEL_MONKEY_SEED", 1));
    i_slint_backend_testing::init_no_event_loop();
    let mut games = 0;
    for life in 0..steps.div_ceil(LIFE) {
        let mut monkey =
            Monkey::new(TempDir::new().unwrap(), Random::new(seed, life), HashSet::new());
        for step in 1..=LIFE.min(steps - life * LIFE) {
            monkey.step();
            if step % 900 == 0 {
                let (data, random, finished) = monkey.close();
                monkey = Monkey::new(data, random, finished);
            } else if step % 400 == 0 {
                // The monkey may have changed the language.
                monkey.player.ui.global::<SettingsView>().invoke_choose_language("en".into());
                monkey.find_the_way_out();
            }
        }
        games += monkey.close().2.len();
    }
    println!("{steps} steps finished {games} games");
    assert!(games > 0);
}
