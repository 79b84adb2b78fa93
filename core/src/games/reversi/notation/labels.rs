//! Lines such as `Black: Ann`, which stand above or below a game's moves.

use std::sync::Arc;

use super::record::{GameRecord, XOT_MOVES};
use super::result;
use super::transcript::Line;
use crate::games::duel::Seat;
use crate::games::reversi::board::{BLACK, WHITE};

/// What a label says about a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Black,
    White,
    Event,
    Date,
    Result,
    BlackDiscs,
    WhiteDiscs,
    Variant,
    /// Remarks, whose squares are never moves.
    Note,
}

/// Each field's labels in the languages that games are posted in, with commas between them.
const LABELS: [(Field, &str); 9] = [
    (Field::BlackDiscs, "black discs,black disks"),
    (Field::WhiteDiscs, "white discs,white disks"),
    (
        Field::Black,
        "black player,black,schwarz,noirs,noir,negras,negro,pretas,preto,nero,neri,zwart,svart,\
         czarne,чёрные,черные,чёрных,черных,黒番,黒,黑方,黑棋,黑,흑",
    ),
    (
        Field::White,
        "white player,white,weiß,weiss,blancs,blanc,blancas,blanco,brancas,branco,bianco,bianchi,\
         wit,vit,białe,белые,белых,白番,白方,白棋,白,백",
    ),
    (
        Field::Event,
        "event,tournament,turnier,tournoi,torneo,torneio,toernooi,турнир,大会,比赛,比賽",
    ),
    (Field::Date, "date,year,datum,fecha,data,дата,日付,日期"),
    (
        Field::Result,
        "result,score,ergebnis,résultat,resultado,risultato,uitslag,результат,счёт,結果,结果",
    ),
    (Field::Variant, "variant"),
    (Field::Note, "notes,note,comments,comment,memo,notiz,kommentar,remarque,nota,メモ,备注,備註"),
];

/// The labels in a line, each with its value. It is empty unless the line starts with a label, and
/// has no moves except in a note.
pub fn read(line: &str) -> Vec<(Field, &str)> {
    let mut labels = Vec::new();
    let Some((first, mut rest)) = line.split_once(':') else {
        return read_sentence(line).into_iter().collect();
    };
    let Some(mut field) = field_of(first) else { return labels };

    // Another label may follow on the same line, though not after a note.
    while field != Field::Note
        && let Some((before, after)) = rest.split_once(':')
        && let Some((next_field, value)) = strip_label(before.trim_end())
    {
        labels.push((field, value));
        field = next_field;
        rest = after;
    }
    labels.push((field, rest));

    for (field, value) in &mut labels {
        if *field != Field::Note {
            *value = without_other_columns(value);
        }
        *value = value.trim_matches([' ', '\t', ',', ';', '|', '*']);
    }

    // `Black: f5` gives a move, and `Black: C4 Club` a name.
    if labels.iter().any(|&(field, value)| field != Field::Note && Line::of(value).is_moves()) {
        labels.clear();
    }
    labels
}

/// A value without the labels that follow it after a wide gap, as in `Ann    Table: 5`.
fn without_other_columns(value: &str) -> &str {
    let value = value.trim_start();
    match value.split_once("  ").or_else(|| value.split_once('\t')) {
        Some((own, others)) if others.contains(": ") => own,
        _ => value,
    }
}

/// Reads a line such as `Ann plays black`.
fn read_sentence(line: &str) -> Option<(Field, &str)> {
    let (name, colour) = line.trim().trim_end_matches('.').rsplit_once(" plays ")?;
    let field = field_of(colour)?;
    matches!(field, Field::Black | Field::White).then_some((field, name))
}

/// The field that has this label.
pub fn field_of(label: &str) -> Option<Field> {
    let (field, before) = strip_label(label.trim_matches([' ', '*']))?;
    before.is_empty().then_some(field)
}

/// The label that a text ends with, in any case, and what stands before it.
fn strip_label(text: &str) -> Option<(Field, &str)> {
    for (field, labels) in LABELS {
        for label in labels.split(',') {
            let Some(start) = text.len().checked_sub(label.len()) else { continue };

            if let Some((before, end)) = text.split_at_checked(start)
                && !before.ends_with(char::is_alphanumeric)
                && end.to_lowercase() == label
            {
                return Some((field, before));
            }
        }
    }
    None
}

/// A name without the rating or the count that follows it, as in `Ann (1742)` or `Ann  40`.
fn without_figure(name: &str) -> &str {
    let in_brackets = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    let in_column = || name.rsplit_once("  ").or_else(|| name.rsplit_once('\t'));

    match in_brackets.or_else(in_column) {
        Some((name, figure)) if figure.parse::<u16>().is_ok() => name.trim_end(),
        _ => name,
    }
}

/// What the labels of one game have said.
#[derive(Default)]
pub struct Labels(Vec<(Field, Arc<str>)>);

impl Labels {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn get(&self, field: Field) -> Option<&Arc<str>> {
        self.0.iter().find(|(known, _)| *known == field).map(|(_, value)| value)
    }

    pub fn has(&self, field: Field) -> bool {
        self.get(field).is_some()
    }

    /// The side that a colour or a player's name stands for. `subject` is in lower case.
    pub fn seat_of(&self, subject: &str) -> Option<Seat> {
        let is_meant = |field| {
            let name = self.get(field).map(|name| without_figure(name).to_lowercase());
            field_of(subject) == Some(field) || name.as_deref() == Some(subject)
        };
        let sides = [(Field::Black, BLACK), (Field::White, WHITE)];
        sides.into_iter().find(|&(field, _)| is_meant(field)).map(|(_, seat)| seat)
    }

    /// The first value of a field stands.
    pub fn add(&mut self, field: Field, value: &str) {
        if !self.has(field) {
            self.0.push((field, value.into()));
        }
    }

    /// Gives a game its names, its event, its date and its result.
    pub fn apply(&self, game: &mut GameRecord) {
        let count = |field| self.get(field)?.parse::<u8>().ok();
        let counts = |black, white| result::from_counts(count(black)?, count(white)?);

        for (field, value) in &self.0 {
            match field {
                // `Black: 11` counts discs.
                Field::Black | Field::White if count(*field).is_some() => (),
                Field::Black => game.tags.black = without_figure(value).into(),
                Field::White => game.tags.white = without_figure(value).into(),
                Field::Event => game.tags.event = value.clone(),
                Field::Date => game.tags.date = value.clone(),
                Field::Result => game.result = result::read(value).or_else(|| result::find(value)),
                Field::BlackDiscs => game.result = counts(Field::BlackDiscs, Field::WhiteDiscs),
                Field::Variant if value.eq_ignore_ascii_case("xot") => game.given = XOT_MOVES,
                Field::Variant | Field::WhiteDiscs | Field::Note => (),
            }
        }
    }
}
