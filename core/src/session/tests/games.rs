//! Playing, saving and ending games.

use super::helpers::{
    COMPUTER, Clock, Reversi, Tictactoe, all_saved_moves, launch, launch_with, ranked, saved_moves,
    try_daily, win,
};
use crate::games::duel::{Mark, Opponent, Seat};
use crate::games::ufo::{Mode, Occasion, Options, SimulatedPlayer};
use crate::games::{Game, reversi};
use crate::history::testing::LEVEL_2;
use crate::history::{Device, GUEST, Outcome, PlayerKey, Role, rankings};
use crate::session::{Choice, Start};
use crate::store::Folder;

#[test]
fn two_players_are_added_and_their_games_are_saved_continued_after_a_restart_and_ranked() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    for (name, moves) in [("Ann", "1 4"), ("Bo", "9 1")] {
        session.choose_player(name);
        Tictactoe::against(&mut session, Game::Tictactoe, COMPUTER).play(&mut session, moves);
    }
    drop(session);

    let mut session = launch(&folder);
    assert_eq!(session.player(), "Bo");
    assert_eq!(session.archive().names(), ["Ann", "Bo"]);
    for (name, saved, rest, outcome) in
        [("Bo", "9 1", "8 2 5 3", Outcome::Loss), ("Ann", "1 4", "2 5 3", Outcome::Win)]
    {
        session.choose_player(name);
        let mut table = Tictactoe::open(&mut session, Game::Tictactoe, Start::Continue);
        assert_eq!(table.duel.transcript().moves, saved);
        assert_eq!(table.play(&mut session, rest).unwrap().outcome, outcome);
    }
    drop(session);

    let session = launch(&folder);
    let results = rankings::ranked(session.archive(), LEVEL_2);
    let standings = rankings::standings(session.archive(), LEVEL_2, results);
    let ranking: Vec<_> = standings.iter().map(|row| (row.player, row.outcomes.won)).collect();
    assert_eq!(ranking, [(PlayerKey::of("Ann"), 1), (PlayerKey::of("Bo"), 0)]);
    assert_eq!(folder.load_archive().unwrap().0.saves(), []);
}

#[test]
fn a_game_is_stored_once_and_can_then_not_be_saved() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    let mut table = Tictactoe::against(&mut session, Game::Tictactoe, Opponent::Friend);
    let first = table.play(&mut session, "1 4 2 5 3").unwrap();

    table.duel.undo();
    let second = table.play(&mut session, "9 6").unwrap();
    assert!(session.result_of(&first).is_some() && session.result_of(&second).is_none());

    let outcomes: Vec<_> = folder.stored_results().iter().map(|result| result.outcome).collect();
    assert_eq!(outcomes, [Outcome::Win]);
    assert_eq!(folder.load_archive().unwrap().0.saves(), []);
}

#[test]
fn giving_up_counts_from_the_players_second_move_and_the_game_goes_to_the_bin() {
    for (moves, abandons) in [("f5 d6", 0), ("f5 d6 c3", 1)] {
        let mut session = launch(&Folder::in_memory());
        Reversi::against(&mut session, Game::Reversi, COMPUTER).play(&mut session, moves);

        Reversi::open(&mut session, Game::Reversi, Start::NEW).play(&mut session, "d3");
        assert_eq!(all_saved_moves(&session, Game::Reversi), ["d3"]);
        assert_eq!(session.archive().abandons().len(), abandons);

        session.put_back(session.bin()[0].id);
        assert_eq!(all_saved_moves(&session, Game::Reversi), ["d3", moves]);
    }
}

#[test]
fn a_new_game_with_no_move_or_one_from_a_position_leaves_the_unfinished_game_alone() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    let mut first = Reversi::against(&mut session, Game::Reversi, COMPUTER);
    first.play(&mut session, "f5 d6 c3");

    let mut new = Reversi::open(&mut session, Game::Reversi, Start::NEW);
    session.save_board_game(&mut new.live, &new.duel);
    assert_eq!(all_saved_moves(&launch(&folder), Game::Reversi), ["f5 d6 c3"]);

    let mut position = first.duel.transcript();
    position.moves = "d3".into();
    Reversi::open(&mut session, Game::Reversi, Start::From(position)).play(&mut session, "c3");
    assert_eq!(all_saved_moves(&launch(&folder), Game::Reversi), ["d3 c3", "f5 d6 c3"]);
    assert_eq!(session.archive().abandons().len(), 0);
}

#[test]
fn a_best_of_three_goes_on_after_the_friends_have_left_its_end_card() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    session.change_profile(|profile| profile.best_of = Some(3));
    win(&mut session, Opponent::Friend);

    let mut session = launch(&folder);
    for (start, wins) in [(Start::Continue, [0, 1]), (Start::NEW, [0, 0])] {
        let next = Tictactoe::open(&mut session, Game::Tictactoe, start);
        assert_eq!(session.party(&next.live).series.unwrap().wins, wins);
    }
}

#[test]
fn the_first_try_at_a_daily_is_the_ranked_one_when_the_clock_goes_back() {
    let folder = Folder::in_memory();
    let clock = Clock::new();
    let first = try_daily(&mut launch_with(&folder, &clock));

    clock.add_hours(-1);
    let mut session = launch_with(&folder, &clock);
    let second = try_daily(&mut session);
    let is_ranked = |id| session.archive().get(id).unwrap().is_ranked();
    assert_eq!([is_ranked(first), is_ranked(second)], [true, false]);
}

#[test]
fn giving_a_first_try_away_or_erasing_it_earns_no_second_ranked_one() {
    for way in 0..5 {
        let folder = Folder::in_memory();
        let mut session = launch(&folder);
        session.choose_player("Ann");
        let first = try_daily(&mut session);
        match way {
            0 => session.reassign_game(first, Role::Player, GUEST),
            1 => session.reassign_game(first, Role::Player, "Bo"),
            2 => session.claim_game(first, Role::Player, GUEST),
            3 => drop(session.delete([first])),
            _ => drop(session.delete_all_results()),
        }
        session.empty_bin();

        let mut session = launch(&folder);
        session.choose_player("Ann");
        try_daily(&mut session);
        assert_eq!(ranked(&session).last(), Some(&false), "way {way}");
    }
}

#[test]
fn a_loss_while_the_clock_is_slow_still_ends_a_run() {
    let clock = Clock::new();
    let mut session = launch_with(&Folder::in_memory(), &clock);
    win(&mut session, COMPUTER);
    win(&mut session, COMPUTER);
    clock.add_hours(-5);
    Tictactoe::against(&mut session, Game::Tictactoe, COMPUTER).play(&mut session, "9 1 8 2 5 3");
    clock.add_hours(5);
    win(&mut session, COMPUTER);

    let archive = session.archive();
    let standings = rankings::standings(archive, LEVEL_2, rankings::ranked(archive, LEVEL_2));
    assert_eq!(standings[0].longest_run, 2);
}

#[test]
fn a_chosen_seed_or_a_named_opening_leaves_a_game_unranked() {
    let mut session = launch(&Folder::in_memory());
    let seeded = Start::New { opponent: None, seed: Some(5) };
    assert!(Reversi::open(&mut session, Game::Reversi, Start::NEW).live.attempt.ranked);
    assert!(!Reversi::open(&mut session, Game::Reversi, seeded).live.attempt.ranked);

    for (name, given, is_ranked) in [("Tiger", 5, false), (reversi::openings::RANDOM, 8, true)] {
        session
            .change_profile(|profile| profile.board_mut(Game::Reversi).opening = Some(name.into()));
        let table = Reversi::open(&mut session, Game::Reversi, Start::NEW);
        assert_eq!((table.duel.given(), table.live.attempt.ranked), (given, is_ranked));
    }
}

#[test]
fn a_clock_belongs_to_the_game_that_it_was_chosen_for() {
    let mut session = launch(&Folder::in_memory());
    session.change_profile(|profile| profile.board_mut(Game::Reversi).minutes = Some(3));

    assert!(Reversi::open(&mut session, Game::Reversi, Start::NEW).duel.clock.is_some());
    assert!(Tictactoe::open(&mut session, Game::Tictactoe, Start::NEW).duel.clock.is_none());
}

#[test]
fn in_a_rematch_the_other_friend_starts_with_their_own_mark() {
    let mut session = launch(&Folder::in_memory());
    let mut table = Tictactoe::against(&mut session, Game::Tictactoe, Opponent::Friend);
    table.play(&mut session, "1 4 2 5 3");
    assert!(session.save_rematch(&table.live, &table.duel));

    let next = Tictactoe::open(&mut session, Game::Tictactoe, Start::Continue);
    let party = session.party(&next.live);
    assert_eq!(party.names(), ["Player 2", "Player 1"]);
    assert_eq!(party.series.unwrap().wins, [0, 1]);
    assert_eq!((next.duel.setup().seat, next.duel.setup().opener), (Seat::Second, Some(Mark::O)));
    assert_eq!(session.player(), "Player 1");
}

#[test]
fn a_run_of_wins_suggests_the_next_level() {
    let mut session = launch(&Folder::in_memory());
    let mut suggestions = Vec::new();
    for _ in 0..5 {
        let ending = win(&mut session, COMPUTER);
        suggestions.push(session.suggested_table(session.result_of(&ending).unwrap()));
    }
    assert_eq!(suggestions[0], None);
    assert_eq!(suggestions[4], Some(LEVEL_2.next_level(1).unwrap()));
}

#[test]
fn a_finished_game_of_hit_ufo_has_a_replay_that_gives_its_score() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    let begin = session.start(Game::Ufo, Start::NEW);
    let mut game = session.open_ufo_game(begin, Device::Mouse);
    assert_eq!(game.options.mode, Mode::Rush);

    game.bout.first = SimulatedPlayer::Perfect.finish(game.bout.first);
    let ending = session.finish_ufo_game(&mut game);
    let replayed = folder.load_replay(ending.id).unwrap().0.unwrap().play().unwrap();
    assert_eq!(ending.outcome, Outcome::Win);
    assert_eq!(folder.stored_results()[0].score, Some(replayed.referee().total().score));
}

#[test]
fn each_way_to_play_hit_ufo_has_its_own_save_and_practice_has_none() {
    let mut session = launch(&Folder::in_memory());
    for (occasion, has_save) in
        [(Occasion::Solo, true), (Occasion::Practice, false), (Occasion::Daily, true)]
    {
        let options = Options { mode: Mode::Classic, occasion, round: 1, ..Options::default() };
        session.choose(Choice::Ufo(options));
        assert_eq!(session.save(Game::Ufo), None);

        let begin = session.start(Game::Ufo, Start::Continue);
        let mut game = session.open_ufo_game(begin, Device::Mouse);
        session.save_ufo_game(&mut game);
        assert_eq!(session.save(Game::Ufo).is_some(), has_save);
        assert_eq!(session.is_daily_at_stake(Game::Ufo), occasion == Occasion::Daily);
    }
}

#[test]
fn each_player_of_the_second_release_continues_their_own_games() {
    let mut session = launch(&Folder::in_memory().with_fixture("releases/c5bb1af/data"));
    assert_eq!(session.player(), "Grandpa Joe");
    assert_eq!(saved_moves(&session, Game::Reversi), Some("d3 c3"));

    session.choose_player("Leo");
    assert_eq!(saved_moves(&session, Game::Reversi), None);
    assert_eq!(session.save(Game::Ufo).unwrap().owner(), "Leo");
}

#[test]
fn the_first_releases_saves_go_to_the_player_who_was_named_last() {
    let folder = Folder::in_memory().with_fixture("releases/3d0d599/data");
    let session = launch(&folder);
    assert!(session.save(Game::Ufo).is_some());

    let (archive, _) = folder.load_archive().unwrap();
    let owners: Vec<_> = archive.saves().iter().map(|save| save.owner()).collect();
    assert_eq!(owners, ["Ada"; 4]);
}
