//! The records of Othello Quest and of Egaroucid, and plain ones, wherever they are in some JSON.

use serde::Deserialize;
use serde_json::Value;

use super::record::{GameError, GameRecord, Token};
use super::transcript::{Line, from_start};
use super::{ggf, result};
use crate::games::duel::{Position, Seat};
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

/// The length of a date such as `2026-03-14`.
const DATE_CHARS: usize = 10;

/// Whether a text has the keys of any kind of record.
pub fn is_json(text: &str) -> bool {
    let has = |key| text.contains(key);
    let is_quest = has(r#""position""#) && (has(r#""m""#) || has(r#""startPos""#));
    let is_egaroucid = has(r#""board_player""#) || has(r#""transcript""#);
    let is_plain = has(r#""moves""#) && (has(r#""black":""#) || has(r#""black": ""#));

    has("{") && (is_quest || is_egaroucid || is_plain)
}

/// Reads every record. Words may stand between them. JSON that breaks off is a game with an error.
pub fn read(mut text: &str) -> Vec<GameRecord> {
    let mut games = Vec::new();

    while let Some(start) = text.find('{') {
        let after_brace = &text[start + 1..];
        if !after_brace.trim_start().starts_with('"') {
            text = after_brace;
            continue;
        }

        let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter();
        let Some(Ok(value)) = values.next() else {
            games.push(GameRecord::from_position(Err(GameError::BrokenJson)));
            break;
        };

        find_games(&value, &mut games);
        text = &text[start + values.byte_offset()..];
    }
    games
}

/// A record may be wrapped in a server's message, or be one of a list.
fn find_games(value: &Value, games: &mut Vec<GameRecord>) {
    if value.get("position").is_some_and(Value::is_object) {
        games.push(match QuestRecord::deserialize(value) {
            Ok(record) => read_quest(&record),
            Err(_) => GameRecord::from_position(Err(GameError::BrokenJson)),
        });
        return;
    }

    if let Some(game) = read_egaroucid(value).or_else(|| read_plain(value)) {
        games.push(game);
        return;
    }

    let items = value.as_array().into_iter().flatten();
    let fields = value.as_object().into_iter().flat_map(|object| object.values());
    for inner in items.chain(fields) {
        find_games(inner, games);
    }
}

/// Reads an object with the players under `black` and `white`, and squares anywhere under `moves`.
fn read_plain(record: &Value) -> Option<GameRecord> {
    let black = record.get("black")?.as_str()?;
    let moves = record.get("moves")?.to_string().replace(['"', '[', ']', '{', '}'], " ");

    let tokens = Line::of(&moves).into_tokens();
    let mut game = from_start(&tokens);
    if tokens.is_empty() {
        game.fail(GameError::BrokenJson);
    }

    let text = |key| record[key].as_str().unwrap_or_default();
    game.tags = [black, text("white"), text("event"), text("date")].into();
    game.result = result::read(text("result"));
    Some(game)
}

#[derive(Deserialize)]
struct QuestRecord {
    #[serde(default)]
    players: Vec<QuestPlayer>,
    #[serde(default)]
    created: String,
    position: QuestPosition,
}

#[derive(Deserialize)]
struct QuestPlayer {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct QuestPosition {
    moves: Vec<QuestMove>,
    size: Option<u32>,
    /// The moves that the players were given.
    #[serde(rename = "startPos")]
    opening: Option<String>,
}

#[derive(Deserialize)]
struct QuestMove {
    /// The square or the pass.
    #[serde(rename = "m")]
    written: Option<String>,
    /// How the game ended for the side whose turn it was, such as `LOSE:RESIGN`.
    #[serde(rename = "s")]
    status: Option<String>,
}

fn read_quest(QuestRecord { players, created, position }: &QuestRecord) -> GameRecord {
    let name = |index: usize| players.get(index).map_or("", |player| &player.name).into();
    let day: String = created.chars().take(DATE_CHARS).collect();

    let mut game = GameRecord::default();
    game.tags.black = name(0);
    game.tags.white = name(1);
    game.tags.date = day.replace('-', ".").into();

    if let Some(size) = position.size
        && size != 8
    {
        game.fail(GameError::BoardSize(size));
    }

    if let Some(opening) = &position.opening {
        game.play_all(&Line::of(opening).into_tokens());
        game.given = game.moves.len();
        if game.given == 0 && !opening.is_empty() {
            game.play(Token::Mistyped(opening));
        }
    }

    for QuestMove { written, status } in &position.moves {
        if let Some(status) = status
            && let Some(mover) = game.board().turn()
        {
            game.result = read_status(status, mover);
        }
        match written.as_deref() {
            Some("-") => game.play(Token::Pass),
            Some(written) => game.play(ggf::token(written)),
            None => (),
        }
    }
    game
}

fn read_status(status: &str, mover: Seat) -> Option<u8> {
    match status.split(':').next()? {
        "WIN" => Some(result::won_by(mover)),
        "LOSE" => Some(result::won_by(mover.other())),
        "DRAW" => Some(result::DRAW),
        _ => None,
    }
}

/// One position of Egaroucid's record. Its squares count from h8 back to a1.
#[derive(Deserialize)]
struct Node {
    board_player: u64,
    board_opponent: u64,
    /// The side to move, with 0 for Black.
    player: u8,
    /// The move that led here.
    policy: i64,
}

impl Node {
    fn board(&self) -> Option<Board> {
        let own = Bitboard(self.board_player.reverse_bits());
        let other = Bitboard(self.board_opponent.reverse_bits());
        if !(own & other).is_empty() {
            return None;
        }

        Some(if self.player == 0 {
            Board::new(own, other, BLACK)
        } else {
            Board::new(other, own, WHITE)
        })
    }

    fn last_move(&self) -> Option<Square> {
        let from_end = usize::try_from(self.policy).ok()?;
        Square::new(63_usize.checked_sub(from_end)?)
    }
}

/// Each position is under its number of discs. `None` if the value has no such position.
fn read_nodes(record: &Value) -> Option<GameRecord> {
    let mut nodes = Vec::new();
    for (key, value) in record.as_object()? {
        if let Ok(discs) = key.parse::<u8>()
            && value.get("board_player").is_some()
        {
            nodes.push((discs, Node::deserialize(value).ok()));
        }
    }
    nodes.sort_by_key(|&(discs, _)| discs);

    let ((_, first), later) = nodes.split_first()?;
    let start = first.as_ref().and_then(Node::board).ok_or(GameError::BrokenJson);
    let mut game = GameRecord::from_position(start);

    for (_, node) in later {
        match node.as_ref().and_then(Node::last_move) {
            Some(square) => game.play(Token::Move(square)),
            None => game.fail(GameError::CutShort(game.moves.len())),
        }
    }

    Some(game)
}

/// `None` if the value has neither positions nor a transcript.
fn read_egaroucid(record: &Value) -> Option<GameRecord> {
    let mut game = read_nodes(record).or_else(|| {
        let transcript = record.get("transcript")?.as_str()?;
        Some(from_start(&Line::of(transcript).into_tokens()))
    })?;

    let text = |key| record[key].as_str().unwrap_or_default().into();
    game.tags.black = text("black_player");
    game.tags.white = text("white_player");
    game.tags.date = text("date");

    let count = |key| u8::deserialize(&record[key]).ok();
    if let (Some(black), Some(white)) = (count("black_discs"), count("white_discs")) {
        game.result = result::from_counts(black, white);
    }
    Some(game)
}
