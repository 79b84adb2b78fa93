//! Loose text is read as the game that was meant, or refused, but never as another game.

use proptest::prelude::*;

use super::tests::random_game;
use super::{Caveat, Format, GameError, GameRecord, Tags, read_text};
use crate::games::duel::Position;
use crate::games::random::Random;
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;

fn only_game(text: &str) -> GameRecord {
    let mut games = read_text(text).unwrap();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn moves_in_a_sentence_that_could_go_on_with_the_game_are_refused() {
    for text in [
        "f5d6c3\nI feared d3 c4 next",
        "f5 d6 c3 but d3 c4 f4 is usual",
        "f5d6c3\nBest line: d3 c4 f4",
    ] {
        let doubt = GameError::Ambiguous { number: 4, square: square("d3") };
        assert_eq!(only_game(text).outcome(), Err(doubt), "{text}");
    }

    let doubt = GameError::Ambiguous { number: 1, square: square("d3") };
    assert_eq!(only_game("d3 c3 opening: c4e3f6").outcome(), Err(doubt));
}

#[test]
fn a_square_that_is_not_played_is_always_told_of() {
    for (text, skipped) in [
        ("G1 f5d6c3", "g1"),
        ("f5d6c3 {d3!}", "d3"),
        ("f5d6c3\nd3 looks best", "d3"),
        ("Notes: not a1\nf5d6c3", "a1"),
    ] {
        let game = only_game(text);
        assert_eq!(game.moves, ["f5", "d6", "c3"].map(square), "{text}");
        assert_eq!(game.caveats, [Caveat::Skipped(square(skipped))], "{text}");
    }
}

#[test]
fn labels_go_to_their_own_game_whether_they_stand_above_or_below_it() {
    for text in [
        "Black: Ann\nWhite: Bo\nf5d6c3\nResult: 0-1\n\nBlack: Cy, White: Di\nd3c5f6",
        "f5d6c3\nBlack: Ann\nWhite: Bo\nResult: W+R\nd3c5f6\n\nBlack: Cy White: Di",
    ] {
        let games = read_text(text).unwrap();
        let labels: Vec<_> =
            games.iter().map(|game| (&*game.tags.black, &*game.tags.white, game.result)).collect();
        assert_eq!(labels, [("Ann", "Bo", Some(0)), ("Cy", "Di", None)], "{text}");
    }
}

#[test]
fn given_moves_are_recognised_and_survive_pgn() {
    let quest = r#"{"position":{"startPos":"f5d6c3","moves":[{"m":"d3"}]}}"#;
    for (text, given) in [("XOT game\nf5f4d3f6g4c3g5d2d1", 8), (quest, 3), ("f5d6c3", 0)] {
        let game = only_game(text);
        assert_eq!(game.given, given, "{text}");
        assert_eq!(only_game(&Format::Pgn.write(&game).unwrap()).given, given, "{text}");
    }
}

#[test]
fn json_that_breaks_off_is_not_read_as_loose_text() {
    let text = r#"{"position":{"startPos":"f5d6","moves":[{"m":"c3"},{"m":"d3"#;
    assert_eq!(only_game(text).outcome(), Err(GameError::BrokenJson));
}

#[test]
fn a_table_may_have_a_title_and_totals() {
    let game = only_game("Club games, 2026\n\nBlack;Moves\n\"Lee; Ann\";f5 d6 c3\nTotal;1\n");
    assert_eq!((&*game.tags.black, game.moves.len()), ("Lee; Ann", 3));
}

#[test]
fn a_score_sheet_numbers_each_move_and_its_names_stay_text() {
    let tags = Tags { black: "<b>&".into(), ..Tags::default() };
    let game = GameRecord::of(tags, Board::default(), ["f5", "d6"].map(square));
    let svg = Format::Svg.write(&game).unwrap();

    assert_eq!(svg.matches("<circle").count(), 6);
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"));
    // White's d6 is the fourth square of the sixth row.
    assert!(
        svg.contains(r##"<text x="200" y="352" dy="0.35em" fill="#14171E">2</text>"##),
        "{svg}"
    );
}

/// Each move's name, with `pass` for a pass.
fn names(game: &GameRecord, pass: &str) -> Vec<String> {
    game.plies().map(|(_, square)| square.map_or(pass.into(), |at| at.to_string())).collect()
}

fn numbered(game: &GameRecord, separator: &str) -> String {
    let names = names(game, "--");
    let turns =
        (1..).zip(names.chunks(2)).map(|(number, turn)| format!("{number}. {}", turn.join(" ")));
    turns.collect::<Vec<_>>().join(separator)
}

fn wrapped(game: &GameRecord) -> String {
    let lines: Vec<String> = names(game, "").chunks(10).map(<[String]>::concat).collect();
    lines.join("\n")
}

fn score_sheet(game: &GameRecord) -> String {
    let mut text = String::new();
    for square in Square::all() {
        text += &match game.moves.iter().position(|&played| played == square) {
            Some(index) => format!("{:02}", index + 1),
            None if game.start.at(square).is_some() => "##".into(),
            None => "..".into(),
        };
        text.push(if square.column() == 7 { '\n' } else { ' ' });
    }
    text
}

fn quest(game: &GameRecord) -> String {
    let moves: Vec<_> =
        names(game, "-").iter().map(|name| format!(r#"{{"m":"{name}"}}"#)).collect();
    format!(r#"{{"position":{{"moves":[{}]}}}}"#, moves.join(","))
}

fn sgf(game: &GameRecord) -> String {
    let ggf = Format::Ggf.write(game).unwrap();
    let (_, moves) = ggf.split_once(" *]").unwrap();
    format!("(;GM[2];{}", moves.replace(']', "];"))
}

const SPELLINGS: [fn(&GameRecord) -> String; 13] = [
    |game| names(game, "").concat(),
    |game| names(game, "PP").concat().to_uppercase(),
    |game| names(game, "pass").join(" "),
    |game| names(game, "PS").join(", "),
    |game| names(game, "pa").join("-"),
    |game| numbered(game, " "),
    |game| numbered(game, "\n"),
    wrapped,
    score_sheet,
    quest,
    sgf,
    |game| Format::Ggf.write(game).unwrap(),
    |game| Format::Pgn.write(game).unwrap(),
];

/// What people write around a game. Each `?` becomes a square, and each `!` the next legal moves.
const ABOVE: [&str; 8] = [
    "",
    "Club night, round 3\n",
    "Black: Ann\nWhite: ? Club\n",
    "Where did I go wrong, at ?\n",
    "```\n",
    "Table ?:\n",
    "Game ? was my best\n\n",
    "2026-03-14 19:30\n",
];
const BELOW: [&str; 9] = [
    "",
    "\n```",
    "\nNotes: I feared ! next",
    "\nI think ? was the mistake",
    "\n(! was better)",
    "\nThen ! would win",
    "\n? looks best",
    "\nSent from my phone",
    "\n{!}",
];

fn fill_in(words: &str, game: &GameRecord, random: &mut Random) -> String {
    let mut board = game.board();
    let mut next_moves = Vec::new();
    for _ in 0..2 {
        if let Some(square) = board.legal().first() {
            board = board.play(square).unwrap();
            next_moves.push(square.to_string());
        }
    }

    let any_square = random.pick(&Square::all().collect::<Vec<_>>()).unwrap();
    words.replace('?', &any_square.to_string()).replace('!', &next_moves.join(" "))
}

proptest! {
    #![proptest_config(crate::testing::seeded(2000))]

    #[test]
    fn a_game_in_any_spelling_among_any_words_is_read_right_or_refused(
        seed: u64,
        length in 6..70_usize,
        spelling in 0..SPELLINGS.len(),
        above in 0..ABOVE.len(),
        below in 0..BELOW.len(),
    ) {
        let game = random_game(Tags::default(), 0, length, seed);
        let mut random = Random::new(seed, 1);
        let text = fill_in(ABOVE[above], &game, &mut random)
            + SPELLINGS[spelling](&game).trim_end()
            + &fill_in(BELOW[below], &game, &mut random);

        let games = read_text(&text).unwrap();
        prop_assert_eq!(games.len(), 1, "{}", text);

        // Only words that could be more moves are a reason to refuse it.
        if games[0].error.is_none() || !BELOW[below].contains("Then") {
            prop_assert_eq!(&games[0].error, &None, "{}", text);
            prop_assert_eq!(&games[0].moves, &game.moves, "{}", text);
        }
    }
}

#[test]
fn a_sentence_gives_the_result_only_if_it_says_nothing_else() {
    for (sentence, result) in [
        ("White resigns.", Some(64)),
        ("(ann lost on time)", Some(0)),
        ("白の勝ち", Some(0)),
        ("Black wins the corner", None),
        ("If White resigns", None),
    ] {
        let game = only_game(&format!("Black: Ann (1500)\nf5 d6 c3\n{sentence}"));
        assert_eq!(game.result, result, "{sentence}");
    }
}
