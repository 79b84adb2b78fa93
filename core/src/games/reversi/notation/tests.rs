use super::{read, write_position};
use proptest::prelude::*;

use super::record::{GameRecord, Tags};
use super::{Format, GameError, ReadError, read_text};
use crate::base::text::MAX_LINE_BYTES;
use crate::games::duel::Position;
use crate::games::random::Random;
use crate::games::reversi::board::Board;

fn one(text: &str) -> Result<Board, GameError> {
    let found = read_text(text).unwrap();
    assert_eq!(found.len(), 1, "{text:?}");
    found[0].outcome()
}

#[test]
fn a_transcript_reads_however_it_is_written() {
    for text in [
        "F5D6C3D3C4",
        "f5, d6, c3, d3, c4",
        "f5-d6-c3-d3-c4",
        "1.f5 2.d6 3.c3 4.d3 5.c4",
        "1. F5 D6\r\n2. C3 D3\r\n3. C4\r\n",
        "f5\rd6\rc3\rd3\rc4",
        "Club final 2024 -- game 2\n\nf5d6c3\nd3c4",
        "I would pass on this, but we played f5d6c3d3c4 and then a pause.",
        "[Event \"B2 league\"]\n[Result \"1-0\"]\n1. f5 d6 2. c3 d3 3. c4",
        "# from row a1\nf5d6c3d3c4",
    ] {
        assert_eq!(one(text), one("f5d6c3d3c4"), "{text:?}");
    }
}

#[test]
fn where_text_can_be_read_in_two_ways_the_reader_says_which_it_took() {
    use super::Caveat::{Mirrored, Played, Skipped};
    let at = |name: &str| name.parse().unwrap();
    for (text, moves, caveats) in [
        ("f5d6c3\nNote: d3 looks best", "f5d6c3", vec![Skipped(at("d3"))]),
        ("f5 d6 c3 (then d3)", "f5d6c3", vec![Skipped(at("d3"))]),
        ("Table c4: f5d6c3", "f5d6c3", vec![Skipped(at("c4"))]),
        ("f5d6c3\n4. d3 is forced", "f5d6c3d3", vec![Played(at("d3"))]),
        ("f5 d6 c3 (usual) d3 (forced) c4 f4", "f5d6c3d3c4f4", vec![]),
        ("Black played f5, White took d6, and then came c3.", "f5d6c3", vec![]),
        ("1. c5 e6\n2. f3", "f5d6c3", vec![Mirrored]),
    ] {
        assert_eq!(
            (one(text), &read_text(text).unwrap()[0].caveats),
            (one(moves), &caveats),
            "{text}"
        );
    }
}

#[test]
fn a_diagram_reads_with_any_frame_and_is_no_second_game_under_its_moves() {
    let board = one("f5d6c3").unwrap();
    let rows = |draw: fn(usize, &str) -> String| {
        String::from_iter(
            (1..).zip(board.to_string().lines()).map(|(at, row)| draw(at, row) + "\n"),
        )
    };
    let framed =
        rows(|at, row| format!("{at} |{}| {at}\n  +-+-+-+-+-+-+-+-+", row.replace(' ', "|")));
    let tight = rows(|at, row| format!("{at}{}", row.replace(' ', "")));
    for text in [
        format!("{framed}white to move: d3 f3 f4"),
        format!("White's turn\n a b c d e f g h\n{tight}"),
        format!("f5d6c3\n{framed}"),
    ] {
        assert_eq!(one(&text), Ok(board), "{text}");
    }
    assert_eq!(one(&format!("{tight}O\nd3 c4")), one("f5d6c3d3c4"));
    assert_eq!(one(&tight), Err(GameError::NoSideToMove));
}

#[test]
fn a_score_sheet_with_a_gap_and_sgf_with_variations_are_not_guessed_at() {
    let sheet = include_str!("../../../../../tests/cases/pasted/score-sheet.txt");
    assert_eq!(one(&sheet.replace(" 4 ", " . ")), Err(GameError::Numbering(4)));
    assert_eq!(one(&sheet.replace(" 4 ", " 3 ")), Err(GameError::Numbering(3)));
    assert_eq!(one("(;GM[2];B[f5](;W[df]C[a \\] (note)];B[cc])(;W[ff]))"), one("f5d6c3"));
    assert_eq!(one("(;GM[1]SZ[19];B[dd])"), Err(GameError::OtherGame("SGF type 1".into())));
}

#[test]
fn a_game_that_was_not_played_out_keeps_its_result_through_every_format() {
    let mut bytes = wthor(&[&[56, 64]]);
    bytes[22] = 27;
    let mut game = read(&bytes, &|_| None).unwrap().remove(0);
    for format in [Format::Ggf, Format::Pgn, Format::Ggf] {
        game = read_text(&format.write(&game).unwrap()).unwrap().remove(0);
        assert_eq!(game.score(), Some(27));
    }
}

#[test]
fn a_pass_may_be_written_in_any_way_or_left_out() {
    for pass in ["--", "PA", "ps", "pass", "@@@@", " PASS ", "\n--\n"] {
        let text = format!("d3c3b3b2f5a3a1c1{pass}e3");
        assert_eq!(one(&text), Ok(one("d3c3b3b2f5a3a1c1e3").unwrap()), "{text:?}");
    }
}

#[test]
fn a_mistyped_square_is_never_skipped() {
    for (text, written) in [("f5d6z3d3", "z3"), ("f5 d6 c9", "c9"), ("f5d6c", "c")] {
        assert_eq!(one(text), Err(GameError::NotASquare { number: 3, written: written.into() }));
    }
}

#[test]
fn a_bad_game_among_many_costs_only_itself() {
    let found = read_text("f5d6c3\nf5d6a1c4\nd3c5f6\nc4e3f5\n").unwrap();
    assert_eq!(
        Vec::from_iter(found.iter().map(|game| game.error.is_none())),
        [true, false, true, true]
    );
    assert_eq!(found[3].outcome(), one("c4e3f5"));
}

#[test]
fn a_position_needs_all_its_squares_and_a_side() {
    let squares = format!("{0}OX------XO{0}", "-".repeat(27));
    assert_eq!(one(&format!("{squares} X; D3:+0; C4:+0;")), Ok(Board::default()));
    assert_eq!(one(&format!("{squares} *").replace('-', ".")), Ok(Board::default()));
    assert_eq!(one(&squares), Err(GameError::NoSideToMove));
    assert_eq!(one(&format!("{} X;", &squares[1..])), Err(GameError::SquareCount(63)));
}

#[test]
fn an_overlong_line_names_the_limit() {
    assert_eq!(read_text(&"f5".repeat(MAX_LINE_BYTES)), Err(ReadError::LongLine(1)));
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_text_gives_games_or_an_error(text in "([a-i][0-9]|--|pa|[ XO.;\n@é小-]){0,80}") {
        prop_assert!(read_text(&text).map_or(true, |found| !found.is_empty()));
    }
}

#[test]
fn pgn_comments_variations_and_drifting_numbers_are_not_moves() {
    let text = "Club games\n[Event \"A\"] [Black \"Ann \"Ace\" Lee\"]\n\n1. F5 {or\ne6!} D6 (1... f6 (f4)) 2. c3?! $2 ; d3\n1-0\n\
        [Event \"B\"]\n[Event \"C\"]\n1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. e3 *";
    let games = read_text(text).unwrap();
    assert_eq!((&*games[0].tags.black, games[0].outcome()), ("Ann \"Ace\" Lee", one("f5d6c3")));
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.moves.len())), [3, 0, 9]);
}

#[test]
fn ggf_says_what_is_wrong_with_each_game() {
    let text = "2 (;GM[Othello]B[F5/1.5/2]W[d6];)(;GM[Othello]TY[10];)\n(;GM[Chess]B[e2];)(;B[f5]B[d6];)(;B[f5]W[d";
    let faults = [
        GameError::BoardSize(10),
        GameError::OtherGame("Chess".into()),
        GameError::OutOfTurn(2),
        GameError::CutShort(1),
    ];
    let expected = Vec::from_iter([one("f5d6")].into_iter().chain(faults.map(Err)));
    assert_eq!(Vec::from_iter(read_text(text).unwrap().iter().map(GameRecord::outcome)), expected);
}

fn wthor(games: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 26, 1, 1, games.len() as u8, 0, 0, 0, 0, 0, 0xEA, 7, 8, 0, 22, 0];
    for moves in games {
        bytes.extend([0, 0, 1, 0, 9, 0, 32, 32].iter().chain(*moves).chain(&[0; 60]).take(68));
    }
    bytes
}

#[test]
fn wthor_takes_its_names_from_beside_it_and_survives_their_lack() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("WTH.JOU"),
        [&[0; 36][..], b"Zo\xEB\0left over......."].concat(),
    )
    .unwrap();
    let bytes = wthor(&[&[56, 64], &[56, 99], &[56]]);
    let games =
        read(&bytes[..bytes.len() - 1], &|name| std::fs::read(folder.path().join(name)).ok())
            .unwrap();
    assert_eq!(games[0].tags, Tags { black: "Zoë".into(), date: "2026".into(), ..Tags::default() });
    let faults =
        [GameError::NotASquare { number: 2, written: "99".into() }, GameError::CutShort(0)];
    let expected = Vec::from_iter([one("f5d6")].into_iter().chain(faults.map(Err)));
    assert_eq!(Vec::from_iter(games.iter().map(GameRecord::outcome)), expected);
}

/// A random game, from the position after its first `skipped` moves.
fn random_game(tags: Tags, skipped: usize, length: usize, seed: u64) -> GameRecord {
    let (mut random, mut boards, mut moves) =
        (Random::new(seed, 0), vec![Board::default()], Vec::new());
    while let Some(square) = random.pick(&Vec::from_iter(boards[moves.len()].legal().squares())) {
        boards.push(boards[moves.len()].play(square).unwrap());
        moves.push(square);
    }
    GameRecord::of(
        tags,
        boards[skipped.min(moves.len())],
        moves.into_iter().skip(skipped).take(length),
    )
}

fn any_tags() -> impl Strategy<Value = Tags> {
    prop::array::uniform4(r#"([\[\]"”\\(){};% ?a-fé小1-8]|\(;B\[|"\]){0,12}"#).prop_map(|texts| {
        let [black, white, event, date] = texts.map(Into::into);
        Tags { black, white, event, date }
    })
}

fn essence(game: &GameRecord) -> impl PartialEq + std::fmt::Debug + use<> {
    (game.tags.clone(), game.start, game.moves.clone(), game.error.clone())
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn ggf_and_pgn_lose_nothing(
        games in prop::collection::vec((any_tags(), prop_oneof![Just(0), 0..60usize], 0..90usize, any::<u64>()), 1..4),
    ) {
        let games = Vec::from_iter(games.into_iter().map(|(tags, skipped, length, seed)| random_game(tags, skipped, length, seed)));
        for format in [Format::Ggf, Format::Pgn] {
            let text: String = games.iter().map(|game| format.write(game).unwrap()).collect();
            let read = read_text(&text).unwrap();
            prop_assert_eq!(Vec::from_iter(read.iter().map(essence)), Vec::from_iter(games.iter().map(essence)), "{}", text);
        }
    }

    #[test]
    fn a_transcript_keeps_every_move(games in prop::collection::vec((3..90usize, any::<u64>()), 1..4)) {
        let games = Vec::from_iter(games.into_iter().map(|(length, seed)| random_game(Tags::default(), 0, length, seed)));
        let text: String = games.iter().map(|game| Format::Transcript.write(game).unwrap()).collect();
        prop_assert_eq!(read_text(&text).unwrap(), games);
    }

    #[test]
    fn a_position_is_read_as_it_is_written(skipped in 0..60usize, seed: u64) {
        let board = random_game(Tags::default(), skipped, 0, seed).start;
        prop_assert_eq!(one(&write_position(&board)), Ok(board));
    }

    #[test]
    fn damage_to_any_format_gives_games_or_an_error(seed: u64, damage: Vec<(prop::sample::Index, u8)>) {
        let game = random_game(Tags::default(), seed as usize % 3, 60, seed);
        let texts = [Format::Ggf, Format::Pgn].map(|format| format.write(&game).unwrap().into_bytes());
        for mut bytes in texts.into_iter().chain([wthor(&[&[56, 64]])]) {
            damage.iter().take(6).for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
            prop_assert!(read(&bytes, &|_| None).map_or(true, |found| !found.is_empty()));
        }
    }
}
