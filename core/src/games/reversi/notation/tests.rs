//! Reads and writes every format through the public functions.

use proptest::prelude::*;

use super::{Caveat, Format, GameError, GameRecord, ReadError, Tags};
use super::{read, read_text, write_position};
use crate::base::text::MAX_LINE_BYTES;
use crate::games::duel::Position;
use crate::games::random::Random;
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;

/// Where the only game in a text ends.
fn outcome(text: &str) -> Result<Board, GameError> {
    let games = read_text(text).unwrap();
    assert_eq!(games.len(), 1, "{text:?}");
    games[0].outcome()
}

fn outcomes(games: &[GameRecord]) -> Vec<Result<Board, GameError>> {
    games.iter().map(GameRecord::outcome).collect()
}

fn no_other_files(_name: &str) -> Option<Vec<u8>> {
    None
}

/// A WTHOR file of 2026. In each game Black is player 1, White is player 9, and both score 32.
/// A move is 10 × row + column, so 56 is f5 and 64 is d6.
fn wthor(games: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 26, 1, 1, games.len() as u8, 0, 0, 0, 0, 0, 0xEA, 7, 8, 0, 22, 0];
    for moves in games {
        let mut record = vec![0, 0, 1, 0, 9, 0, 32, 32];
        record.extend(*moves);
        record.resize(68, 0);
        bytes.extend(record);
    }
    bytes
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
        assert_eq!(outcome(text), outcome("f5d6c3d3c4"), "{text:?}");
    }
}

#[test]
fn where_text_can_be_read_in_two_ways_the_reader_says_which_it_took() {
    let at = |name: &str| name.parse().unwrap();
    for (text, moves, caveats) in [
        ("f5d6c3\nNote: d3 looks best", "f5d6c3", vec![Caveat::Skipped(at("d3"))]),
        ("f5 d6 c3 (then d3)", "f5d6c3", vec![Caveat::Skipped(at("d3"))]),
        ("Table c4: f5d6c3", "f5d6c3", vec![Caveat::Skipped(at("c4"))]),
        ("f5d6c3\n4. d3 is forced", "f5d6c3d3", vec![Caveat::Played(at("d3"))]),
        ("f5 d6 c3 (usual) d3 (forced) c4 f4", "f5d6c3d3c4f4", vec![]),
        ("Black played f5, White took d6, and then came c3.", "f5d6c3", vec![]),
        ("1. c5 e6\n2. f3", "f5d6c3", vec![Caveat::Mirrored]),
    ] {
        assert_eq!(outcome(text), outcome(moves), "{text}");
        assert_eq!(read_text(text).unwrap()[0].caveats, caveats, "{text}");
    }
}

#[test]
fn a_diagram_reads_with_any_frame_and_is_no_second_game_under_its_moves() {
    let board = outcome("f5d6c3").unwrap();
    let mut framed = String::new();
    let mut tight = String::new();
    for (number, row) in (1..).zip(board.to_string().lines()) {
        framed += &format!("{number} |{}| {number}\n", row.replace(' ', "|"));
        framed += "  +-+-+-+-+-+-+-+-+\n";
        tight += &format!("{number}{}\n", row.replace(' ', ""));
    }

    for text in [
        format!("{framed}white to move: d3 f3 f4"),
        format!("White's turn\n a b c d e f g h\n{tight}"),
        format!("f5d6c3\n{framed}"),
    ] {
        assert_eq!(outcome(&text), Ok(board), "{text}");
    }
    assert_eq!(outcome(&format!("{tight}O\nd3 c4")), outcome("f5d6c3d3c4"));
    assert_eq!(outcome(&tight), Err(GameError::NoSideToMove));
}

#[test]
fn a_score_sheet_with_a_gap_and_sgf_with_variations_are_not_guessed_at() {
    let sheet = include_str!("../../../../../tests/cases/pasted/score-sheet.txt");
    assert_eq!(outcome(&sheet.replace(" 4 ", " . ")), Err(GameError::Numbering(4)));
    assert_eq!(outcome(&sheet.replace(" 4 ", " 3 ")), Err(GameError::Numbering(3)));
    assert_eq!(outcome("(;GM[2];B[f5](;W[df]C[a \\] (note)];B[cc])(;W[ff]))"), outcome("f5d6c3"));
    assert_eq!(outcome("(;GM[1]SZ[19];B[dd])"), Err(GameError::OtherGame("SGF type 1".into())));
}

#[test]
fn a_game_that_was_not_played_out_keeps_its_result_through_every_format() {
    let mut bytes = wthor(&[&[56, 64]]);
    // This is the score of the first game.
    bytes[22] = 27;

    let mut game = read(&bytes, &no_other_files).unwrap().remove(0);
    for format in [Format::Ggf, Format::Pgn, Format::Ggf] {
        game = read_text(&format.write(&game).unwrap()).unwrap().remove(0);
        assert_eq!(game.score(), Some(27));
    }
}

#[test]
fn a_pass_may_be_written_in_any_way_or_left_out() {
    for pass in ["--", "PA", "ps", "pass", "@@@@", " PASS ", "\n--\n"] {
        let text = format!("d3c3b3b2f5a3a1c1{pass}e3");
        assert_eq!(outcome(&text), Ok(outcome("d3c3b3b2f5a3a1c1e3").unwrap()), "{text:?}");
    }
}

#[test]
fn a_mistyped_square_is_never_skipped() {
    for (text, written) in [("f5d6z3d3", "z3"), ("f5 d6 c9", "c9"), ("f5d6c", "c")] {
        assert_eq!(
            outcome(text),
            Err(GameError::NotASquare { number: 3, written: written.into() })
        );
    }
}

#[test]
fn a_bad_game_among_many_costs_only_itself() {
    let games = read_text("f5d6c3\nf5d6a1c4\nd3c5f6\nc4e3f5\n").unwrap();
    let are_whole: Vec<bool> = games.iter().map(|game| game.error.is_none()).collect();

    assert_eq!(are_whole, [true, false, true, true]);
    assert_eq!(games[3].outcome(), outcome("c4e3f5"));
}

#[test]
fn a_position_needs_all_its_squares_and_a_side() {
    let squares = format!("{0}OX------XO{0}", "-".repeat(27));
    assert_eq!(outcome(&format!("{squares} X; D3:+0; C4:+0;")), Ok(Board::default()));
    assert_eq!(outcome(&format!("{squares} *").replace('-', ".")), Ok(Board::default()));
    assert_eq!(outcome(&squares), Err(GameError::NoSideToMove));
    assert_eq!(outcome(&format!("{} X;", &squares[1..])), Err(GameError::SquareCount(63)));
}

#[test]
fn an_overlong_line_names_the_limit() {
    assert_eq!(read_text(&"f5".repeat(MAX_LINE_BYTES)), Err(ReadError::LongLine(1)));
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_text_gives_games_or_an_error(text in "([a-i][0-9]|--|pa|[ XO.;\n@é小-]){0,80}") {
        if let Ok(games) = read_text(&text) {
            prop_assert!(!games.is_empty());
        }
    }
}

#[test]
fn pgn_comments_variations_and_drifting_numbers_are_not_moves() {
    let text = r#"Club games
[Event "A"] [Black "Ann "Ace" Lee"]

1. F5 {or
e6!} D6 (1... f6 (f4)) 2. c3?! $2 ; d3
1-0
[Event "B"]
[Event "C"]
1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. e3 *"#;
    let games = read_text(text).unwrap();
    let lengths: Vec<usize> = games.iter().map(|game| game.moves.len()).collect();

    assert_eq!(&*games[0].tags.black, "Ann \"Ace\" Lee");
    assert_eq!(games[0].outcome(), outcome("f5d6c3"));
    assert_eq!(lengths, [3, 0, 9]);
}

#[test]
fn ggf_says_what_is_wrong_with_each_game() {
    let text = concat!(
        "2 (;GM[Othello]B[F5/1.5/2]W[d6];)",
        "(;GM[Othello]TY[10];)\n",
        "(;GM[Chess]B[e2];)",
        "(;B[f5]B[d6];)",
        "(;B[f5]W[d",
    );
    let expected = [
        outcome("f5d6"),
        Err(GameError::BoardSize(10)),
        Err(GameError::OtherGame("Chess".into())),
        Err(GameError::OutOfTurn(2)),
        Err(GameError::CutShort(1)),
    ];
    assert_eq!(outcomes(&read_text(text).unwrap()), expected);
}

#[test]
fn wthor_takes_its_names_from_beside_it_and_survives_their_lack() {
    // The list has a header, a blank player 0 and player 1. There is no list of events.
    let players = [&[0; 16][..], &[0; 20], b"Zo\xEB\0left over......."].concat();
    let beside = |name: &str| if name == "WTH.JOU" { Some(players.clone()) } else { None };
    let mut bytes = wthor(&[&[56, 64], &[56, 99], &[56]]);
    bytes.pop();

    let games = read(&bytes, &beside).unwrap();

    assert_eq!(games[0].tags, Tags { black: "Zoë".into(), date: "2026".into(), ..Tags::default() });
    let expected = [
        outcome("f5d6"),
        Err(GameError::NotASquare { number: 2, written: "99".into() }),
        Err(GameError::CutShort(0)),
    ];
    assert_eq!(outcomes(&games), expected);
}

/// At most `length` moves of a random game, from the position after its first `skipped` moves.
pub(super) fn random_game(tags: Tags, skipped: usize, length: usize, seed: u64) -> GameRecord {
    let mut random = Random::new(seed, 0);
    let mut board = Board::default();
    let mut moves = Vec::new();
    loop {
        let choices: Vec<Square> = board.legal().squares().collect();
        let Some(square) = random.pick(&choices) else { break };
        board = board.play(square).unwrap();
        moves.push(square);
    }

    let (before, after) = moves.split_at(skipped.min(moves.len()));
    let start = Board::default().after_line(before).unwrap();
    GameRecord::of(tags, start, after.iter().copied().take(length))
}

/// Tags that are full of what has a meaning in some format.
fn any_tags() -> impl Strategy<Value = Tags> {
    prop::array::uniform4(r#"([\[\]"”\\(){};% ?a-fé小1-8]|\(;B\[|"\]){0,12}"#).prop_map(|texts| {
        let [black, white, event, date] = texts.map(Into::into);
        Tags { black, white, event, date }
    })
}

/// A game with any tags, from the usual start or from a later position.
fn any_game() -> impl Strategy<Value = GameRecord> {
    let skipped = prop_oneof![Just(0), 0..60usize];
    (any_tags(), skipped, 0..90usize, any::<u64>())
        .prop_map(|(tags, skipped, length, seed)| random_game(tags, skipped, length, seed))
}

/// A game that a transcript can hold. With fewer than three moves it might be taken for a turn.
fn any_plain_game() -> impl Strategy<Value = GameRecord> {
    (3..90usize, any::<u64>())
        .prop_map(|(length, seed)| random_game(Tags::default(), 0, length, seed))
}

fn write_all(games: &[GameRecord], format: Format) -> String {
    games.iter().map(|game| format.write(game).unwrap()).collect()
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn ggf_and_pgn_lose_nothing(games in prop::collection::vec(any_game(), 1..4)) {
        for format in [Format::Ggf, Format::Pgn] {
            let text = write_all(&games, format);
            let copies = read_text(&text).unwrap();

            prop_assert_eq!(copies.len(), games.len(), "{}", text);
            for (copy, game) in copies.iter().zip(&games) {
                prop_assert_eq!(&copy.tags, &game.tags, "{}", text);
                prop_assert_eq!(copy.start, game.start, "{}", text);
                prop_assert_eq!(&copy.moves, &game.moves, "{}", text);
                prop_assert_eq!(&copy.error, &game.error, "{}", text);
            }
        }
    }

    #[test]
    fn pgn_keeps_every_variation_and_comment(
        mut game in any_game(),
        comments in prop::collection::vec(
            (any::<[prop::sample::Index; 2]>(), "(f5|1-0|Zoë|小|\\[A \"b\"\\]|[ {}();*\\\\\n]){0,9}"),
            0..8,
        ),
        forks in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index, u64)>(), 0..8),
    ) {
        prop_assume!(!game.moves.is_empty());
        let mut lines = vec![game.moves.clone()];

        for (parent, ply, seed) in forks {
            let parent = parent.get(&lines);
            let mut line = parent[..ply.index(parent.len() + 1)].to_vec();
            let mut random = Random::new(seed, 0);
            for _ in 0..3 {
                let board = game.start.after_line(&line).unwrap();
                line.extend(random.pick(&board.legal().squares().collect::<Vec<_>>()));
            }
            lines.push(line);
        }
        game.variations = lines[1..].to_vec();
        for ([line, plies], text) in comments {
            let line = line.get(&lines);
            game.notes.set_comment(&line[..plies.index(line.len() + 1)], &text);
        }

        let text = Format::Pgn.write(&game).unwrap();
        let copy = read_text(&text).unwrap().remove(0);
        prop_assert_eq!(&copy.moves, &game.moves, "{}", text);

        prop_assert_eq!(&copy.notes, &game.notes, "{}", text);
        prop_assert_eq!(copy.score(), game.score(), "{}", text);

        // A line that is only the start of another isn't written apart from it.
        for line in &game.variations {
            let mut copies = copy.variations.iter().chain([&copy.moves]);
            prop_assert!(copies.any(|copied| copied.starts_with(line)), "{}", text);
        }
        prop_assert!(copy.variations.iter().all(|line| lines.contains(line)), "{}", text);
    }

    #[test]
    fn a_transcript_keeps_every_move(games in prop::collection::vec(any_plain_game(), 1..4)) {
        let text = write_all(&games, Format::Transcript);
        prop_assert_eq!(read_text(&text).unwrap(), games);
    }

    #[test]
    fn a_position_is_read_as_it_is_written(skipped in 0..60usize, seed: u64) {
        let board = random_game(Tags::default(), skipped, 0, seed).start;
        prop_assert_eq!(outcome(&write_position(&board)), Ok(board));
    }

    #[test]
    fn damage_to_any_format_gives_games_or_an_error(
        seed: u64,
        damage: Vec<(prop::sample::Index, u8)>,
    ) {
        let game = random_game(Tags::default(), seed as usize % 3, 60, seed);
        let ggf = Format::Ggf.write(&game).unwrap().into_bytes();
        let pgn = Format::Pgn.write(&game).unwrap().into_bytes();

        for mut bytes in [ggf, pgn, wthor(&[&[56, 64]])] {
            for (place, byte) in damage.iter().take(6) {
                *place.get_mut(&mut bytes) = *byte;
            }
            if let Ok(games) = read(&bytes, &no_other_files) {
                prop_assert!(!games.is_empty());
            }
        }
    }
}

proptest! {
    /// A comma sends a line the long way through the reader, and means nothing.
    #[test]
    fn a_bare_line_of_pgn_reads_as_any_other_does(
        lines in prop::collection::vec("((f5|D6|c3|d3|i9|a|12|1\\.|2\\.\\.\\.|\\(|\\)|\\{|\\}) {0,2}){0,6}", 0..6),
        ending in "\n|\r|\r\n",
    ) {
        let bare = format!("[Black \"Ann\"]{ending}{}", lines.join(&ending));
        let with_commas = format!("[Black \"Ann\"]\n{},", lines.join(",\n"));

        // In a comment, the commas are text.
        let read = |text: &str| {
            let mut games = read_text(text).unwrap();
            for game in &mut games {
                game.notes.comments.clear();
            }
            games
        };
        prop_assert_eq!(read(&bare), read(&with_commas));
    }
}
