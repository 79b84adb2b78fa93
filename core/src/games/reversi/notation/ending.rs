//! Sentences that say who has won, such as `White resigns` or `Ann wins on time`.

use crate::games::duel::Seat;

/// What is said of the winner, and of the loser, with commas between the phrases.
const WINS: &str = "wins,won,wins on time,won on time,wins by resignation,won by resignation,\
    gewinnt,gagne,gagnent,gana,ganan,vence,vencem,выиграли,победили,の勝ち,勝ち,胜,勝";
const LOSES: &str = "resigns,resigned,ran out of time,loses on time,lost on time,gibt auf,gab auf,\
    abandonne,abandonnent,abandona,abandonan,abandonam,сдались,сдался,の投了,投了,认输,認輸";

/// The winner, if a sentence of the line is nothing but a side and one of the phrases.
///
/// `seat_of` tells which side a colour or a name stands for.
pub fn winner(line: &str, seat_of: impl Fn(&str) -> Option<Seat>) -> Option<Seat> {
    let line = line.to_lowercase();

    for sentence in line.split(['.', ',', '!', '(', ')', '。']).map(str::trim) {
        let subject_of = |phrases: &str| {
            phrases.split(',').find_map(|phrase| seat_of(sentence.strip_suffix(phrase)?.trim_end()))
        };
        if let Some(winner) = subject_of(WINS).or_else(|| subject_of(LOSES).map(Seat::other)) {
            return Some(winner);
        }
    }
    None
}
