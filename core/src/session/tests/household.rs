//! Three devices with wrong clocks live through a random history, and must end up the same.
//!
//! `ROUNDEL_HISTORIES` sets how many histories are tried.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use super::helpers::{Clock, TestSession, Tictactoe, launch_numbered, learn, refresh};
use super::sync_tool::SyncTool;
use crate::games::Game;
use crate::games::duel::Position;
use crate::games::random::Random;
use crate::history::{Archive, Event, Id, PlayerKey};
use crate::session::Start;
use crate::store::tests::helpers::Fragile;
use crate::store::{Folder, Mirror, Spool};

const USUAL_HISTORIES: u64 = 200;
const STEPS: usize = 30;
const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Player 1"];

struct Device {
    disk: Fragile,
    folder: Folder,
    clock: Clock,
    session: TestSession,
    mirror: Option<Mirror>,
    /// The game on its screen, which other devices may have played on meanwhile.
    table: Option<Tictactoe>,
}

/// Something that a player has done, and that must not be lost.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Deed {
    Result(Id),
    /// Every lesson in a history has a number of its own.
    Lesson(usize),
    /// The moves so far in a game of this family.
    Moves(Id, String),
}

struct Household {
    random: Random,
    devices: Vec<Device>,
    tool: SyncTool,
    /// With `None`, the tool syncs the data folders themselves.
    shared: Option<PathBuf>,
    launches: u64,
    lessons: usize,
    backups: Vec<String>,
    confirmed: BTreeSet<Deed>,
    /// The changes that have deleted each deed, and haven't been put back.
    deletions: BTreeMap<Deed, BTreeSet<Id>>,
}

/// The deeds that an archive shows.
fn deeds_in(archive: &Archive) -> BTreeSet<Deed> {
    let mut deeds = BTreeSet::new();
    let mut games = Vec::new();
    for result in archive.results() {
        deeds.insert(Deed::Result(result.id));
        games.push((result.family(), result.transcript()));
    }
    games.extend(archive.saves().iter().map(|save| (save.attempt.family(), save.transcript())));

    for (family, transcript) in games {
        // In tic-tac-toe, each move is one digit and a space.
        let moves = &transcript.unwrap().moves;
        deeds.extend(
            (1..=moves.len()).step_by(2).map(|end| Deed::Moves(family, moves[..end].into())),
        );
    }
    for player in archive.roster().iter() {
        deeds.extend(
            archive.profile(player.key).lessons.iter().flatten().copied().map(Deed::Lesson),
        );
    }
    deeds
}

/// All that a device shows.
fn view(session: &TestSession) -> String {
    let archive = session.archive();
    let results: Vec<_> =
        archive.results().map(|result| (result.id, &result.player, result.is_ranked())).collect();
    let profiles = NAMES.map(|name| archive.profile(PlayerKey::of(name)));
    let bin: Vec<_> = session.bin().into_iter().map(|entry| (entry.id, entry.games)).collect();
    format!("{results:#?} {:#?} {:#?} {profiles:#?} {bin:#?}", archive.saves(), archive.roster())
}

impl Household {
    fn new(seed: u64) -> Self {
        let mut random = Random::new(seed, 0);
        let has_shared_folder = random.chance(0.5);
        let disks = [(); 3].map(|()| Fragile::default());

        let synced = if has_shared_folder { "Roundel/records" } else { "data/records" };
        let tool = SyncTool::new(Path::new(synced), disks.iter().map(|disk| disk.files.clone()));
        let mut shared = None;
        let mut devices = Vec::new();
        for (number, disk) in (1..).zip(disks) {
            let folder = disk.folder();
            let clock = Clock::new();
            clock.add_hours(random.below(200) as i64 - 100);
            if has_shared_folder {
                shared = Some(folder.prepare_to_share(Path::new("Roundel")).unwrap());
            }

            let session = launch_numbered(&folder, &clock, number);
            let mirror = shared.as_ref().map(|shared| Mirror::new(&folder, shared));
            devices.push(Device { disk, folder, clock, session, mirror, table: None });
        }

        Self {
            random,
            devices,
            tool,
            shared,
            launches: 3,
            lessons: 0,
            backups: Vec::new(),
            confirmed: BTreeSet::new(),
            deletions: BTreeMap::new(),
        }
    }

    fn restart(&mut self, index: usize) {
        self.launches += 1;
        let device = &mut self.devices[index];
        device.table = None;
        device.session = launch_numbered(&device.folder, &device.clock, self.launches);
        device.mirror = self.shared.as_ref().map(|shared| Mirror::new(&device.folder, shared));
    }

    /// One device does one thing, and may be killed at any storage call along the way.
    fn step(&mut self) {
        let index = self.random.below(3);
        if self.random.chance(0.15) {
            self.devices[index].disk.kill_after(self.random.below(12));
        }

        match self.random.below(20) {
            0..=5 => self.play(index),
            6 | 7 => self.learn(index),
            8..=12 => self.sync(index),
            13 => self.restart(index),
            14 => self.change_players(index),
            15 | 16 => self.delete(index),
            17 | 18 => self.bring_back(index),
            _ => self.devices[index].session.empty_bin(),
        }

        if self.devices[index].disk.revive() {
            self.restart(index);
        }
    }

    /// A deed is confirmed once it has been stored.
    fn confirm(&mut self, index: usize, deed: Deed) {
        if !self.devices[index].disk.is_dead() {
            self.confirmed.insert(deed);
        }
    }

    fn play(&mut self, index: usize) {
        let device = &mut self.devices[index];
        let session = &mut device.session;
        let mut table = device
            .table
            .take()
            .unwrap_or_else(|| Tictactoe::open(session, Game::Tictactoe, Start::Continue));

        let mut deeds = Vec::new();
        for _ in 0..=self.random.below(4) {
            let cells = (1..=9).map(|cell: u8| cell.to_string());
            let open: Vec<String> = cells
                .filter(|cell| table.duel.position().play(cell.parse().unwrap()).is_ok())
                .collect();
            let ending = table.play(session, &open[self.random.below(open.len())]);
            if let Some(ending) = ending {
                deeds.push(Deed::Result(ending.id));
                break;
            }
        }

        deeds.push(Deed::Moves(table.live.attempt.family(), table.duel.transcript().moves));
        if table.duel.turn().is_some() {
            device.table = Some(table);
        }
        for deed in deeds {
            self.confirm(index, deed);
        }
    }

    fn learn(&mut self, index: usize) {
        self.lessons += 1;
        let skill = self.random.below(9) as u8;
        let session = &mut self.devices[index].session;
        learn(session, &[self.lessons]);
        session.change_profile(|profile| profile.puzzle_skill = Some(skill));
        self.confirm(index, Deed::Lesson(self.lessons));
    }

    fn sync(&mut self, index: usize) {
        for other in 0..3 {
            if self.random.chance(0.7) {
                self.exchange(other);
                self.tool.scan(other);
            }
        }
        self.tool.deliver_some(index, &mut self.random);
        self.exchange(index);
        refresh(&mut self.devices[index].session);
    }

    fn exchange(&mut self, index: usize) {
        let device = &mut self.devices[index];
        if let Some(mirror) = &mut device.mirror {
            assert!(mirror.exchange().is_ok() || device.disk.is_dead());
        }
    }

    fn name(&mut self) -> &'static str {
        NAMES[self.random.below(NAMES.len())]
    }

    /// Switches to a player, or renames one. That is a merge if the name is taken.
    fn change_players(&mut self, index: usize) {
        let [one, other] = [self.name(), self.name()];
        let device = &mut self.devices[index];
        device.table = None;
        if self.random.chance(0.3) {
            device.session.choose_player(one);
        } else {
            device.session.rename_player(&device.session.player(), other);
        }
    }

    fn delete(&mut self, index: usize) {
        let session = &mut self.devices[index].session;
        let before = deeds_in(session.archive());
        let ids: Vec<Id> = session.archive().results().map(|result| result.id).collect();

        match self.random.below(5) {
            0 => session.delete_all_results(),
            1 => session.delete_player(&session.player()),
            2 => session.remove_player(&session.player()),
            _ => session.delete(self.random.pick(&ids)),
        };

        let archive = session.archive();
        let (binned, _) = archive.changes(session.now()).pop().unwrap();
        let mut deleted: Vec<Deed> = before.difference(&deeds_in(archive)).cloned().collect();

        // A deleted game takes along whatever other devices play under its id, and its first moves.
        for record in archive.deleted_by(binned.id) {
            if let Some(family) = record.event.family() {
                deleted.push(Deed::Result(record.event.id()));
                deleted.push(Deed::Moves(family, String::new()));
            }
        }
        for deed in deleted {
            self.deletions.entry(deed).or_default().insert(binned.id);
        }
    }

    /// Makes a backup, restores one, or puts something back from the bin.
    fn bring_back(&mut self, index: usize) {
        let device = &mut self.devices[index];
        let session = &mut device.session;

        let bin = session.bin();
        if !bin.is_empty() && self.random.chance(0.5) {
            let change = bin[self.random.below(bin.len())].id;
            let records = session.archive().deleted_by(change);
            session.put_back(change);

            // A result that has been put back must stay, unless another change has deleted it too.
            for record in records {
                if let Event::Result(result) = record.event
                    && !device.disk.is_dead()
                {
                    self.deletions.entry(Deed::Result(result.id)).or_default().remove(&change);
                }
            }
        } else if !self.backups.is_empty() && self.random.chance(0.6) {
            let backup = &self.backups[self.random.below(self.backups.len())];
            if let Ok(restored) = device.folder.restore(backup.as_bytes()) {
                session.take_restored(restored);
                session.take_reports();
            }
        } else if let Ok(backup) = device.folder.back_up(Spool::in_memory()) {
            self.backups.push(std::io::read_to_string(backup.contents).unwrap());
        }
    }

    /// Syncs until nothing more moves.
    fn settle(&mut self) {
        let mut quiet_rounds = 0;
        for _ in 0..30 {
            for index in 0..3 {
                self.exchange(index);
                refresh(&mut self.devices[index].session);
            }
            quiet_rounds = if self.tool.deliver_all() { 0 } else { quiet_rounds + 1 };
            if quiet_rounds == 2 {
                return;
            }
        }
        panic!("the devices never stop sending each other files");
    }

    fn is_deleted(&self, deed: &Deed) -> bool {
        match deed {
            Deed::Moves(family, _) => {
                self.deletions.contains_key(&Deed::Moves(*family, String::new()))
            }
            Deed::Result(_) | Deed::Lesson(_) => {
                self.deletions.get(deed).is_some_and(|changes| !changes.is_empty())
            }
        }
    }

    fn check(&self, seed: u64) {
        let first = &self.devices[0].session;
        for device in &self.devices[1..] {
            let [expected, found] = [view(first), view(&device.session)];
            assert!(expected == found, "history {seed} ends as\n{expected}\nand as\n{found}");
        }

        let shown = deeds_in(first.archive());
        for deed in self.confirmed.iter().filter(|deed| !self.is_deleted(deed)) {
            assert!(shown.contains(deed), "history {seed} has lost {deed:?}");
        }
    }
}

fn live_through(seed: u64) {
    let mut household = Household::new(seed);
    for _ in 0..STEPS {
        household.step();
    }
    household.settle();

    for index in 0..3 {
        household.restart(index);
    }
    household.settle();
    household.check(seed);
}

#[test]
fn after_the_last_sync_every_device_shows_the_same_and_nothing_confirmed_is_lost() {
    let histories =
        std::env::var("ROUNDEL_HISTORIES").map_or(USUAL_HISTORIES, |count| count.parse().unwrap());
    let threads = thread::available_parallelism().map_or(1, NonZero::get);

    thread::scope(|scope| {
        for first in 0..threads as u64 {
            scope.spawn(move || {
                for seed in (first..histories).step_by(threads) {
                    live_through(seed);
                }
            });
        }
    });
}
