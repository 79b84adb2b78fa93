//! Runs a job that has come as JSON, for a worker that shares no memory with the window.

use super::board::{Assess, Judge, Reply, ReviewGame, Suggest, Summarise};
use super::job::Job;
use super::reversi::{Analyse, MakePuzzle};
use crate::base::Cancel;
use crate::games::duel::{BestMove, Reviewable};
use crate::games::reversi::goals::Goal;
use crate::games::reversi::puzzles::Solution;
use crate::games::{reversi, tictactoe, ultimate};
use crate::library::rehearsal::Rehearsal;

/// Like [`Job::run`], but the job and all its values are JSON.
pub type Runner = fn(&str, &Cancel, &dyn Fn(String)) -> Option<String>;

/// What runs the jobs with this [name](Job::name), if there are any.
pub fn runner(name: &str) -> Option<Runner> {
    let mut runners = vec![
        entry::<Summarise>(),
        entry::<Analyse>(),
        entry::<MakePuzzle>(),
        entry::<Judge<reversi::Board, Goal>>(),
        entry::<Judge<reversi::Board, Solution>>(),
        entry::<Judge<reversi::Board, Rehearsal>>(),
    ];
    runners.extend(entries_of_game::<reversi::Board>());
    runners.extend(entries_of_game::<tictactoe::Board>());
    runners.extend(entries_of_game::<ultimate::Board>());

    runners.into_iter().find(|&(known, _)| known == name).map(|(_, runner)| runner)
}

fn entries_of_game<P: Reviewable>() -> [(&'static str, Runner); 5] {
    [
        entry::<Reply<P>>(),
        entry::<Suggest<P>>(),
        entry::<Assess<P>>(),
        entry::<ReviewGame<P>>(),
        entry::<Judge<P, BestMove<P::Move>>>(),
    ]
}

fn entry<J: Job>() -> (&'static str, Runner) {
    (J::name(), run::<J>)
}

fn run<J: Job>(job: &str, cancel: &Cancel, report: &dyn Fn(String)) -> Option<String> {
    let job: J = serde_json::from_str(job).ok()?;
    let report_written = |value| {
        if let Ok(written) = serde_json::to_string(&value) {
            report(written);
        }
    };

    let output = job.run(cancel, &report_written)?;
    serde_json::to_string(&output).ok()
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::fmt::Debug;

    use jiff::civil::date;

    use super::*;
    use crate::games::duel::{Position, Seat};
    use crate::games::random::Random;
    use crate::games::reversi::squares;
    use crate::history::Profile;
    use crate::library::rehearsal;

    /// Runs a job as a worker would. Returns the values that it reported, and then its output.
    fn run_written<J: Job>(job: &J) -> Vec<J::Output> {
        let values = RefCell::new(Vec::new());
        let keep = |text: String| values.borrow_mut().push(serde_json::from_str(&text).unwrap());

        let written = serde_json::to_string(job).unwrap();
        keep(runner(J::name()).unwrap()(&written, &Cancel::never(), &keep).unwrap());
        values.take()
    }

    fn assert_same_as_on_a_thread<J: Job<Output: Debug + PartialEq>>(job: J) {
        let output = run_written(&job).pop();
        assert_eq!(output, job.run(&Cancel::never(), &|_| ()));
    }

    #[test]
    fn a_worker_finds_what_a_thread_finds() {
        let random = Random::new(u64::MAX, 3);
        let position = reversi::Board::default().after_line(&squares("f5 d6 c3 d3 c4")).unwrap();
        assert_same_as_on_a_thread(Reply { position, level: 2, random: random.clone() });
        assert_same_as_on_a_thread(Reply {
            position: ultimate::Board::default(),
            level: 1,
            random,
        });

        let moves = ["5", "2", "1", "9", "7", "4", "3"].map(|cell| cell.parse().unwrap()).to_vec();
        assert_same_as_on_a_thread(ReviewGame {
            start: tictactoe::Board::default(),
            moves,
            given: 0,
        });
    }

    #[test]
    fn each_pass_is_reported() {
        let position = reversi::Board::default();
        let values = run_written(&Assess { position, moves: squares("f5 d3"), passes: 0..=1 });

        assert_eq!(values.len(), 3);
        assert_eq!(values[0][1].played.first().to_string(), "d3");
    }

    #[test]
    fn a_repertoire_knows_its_moves_in_a_worker() {
        let mut profile = Profile::default();
        profile.lines[Seat::First].insert("f5 d6 c3".into());
        let (_, examiner) = rehearsal::cards(&profile, date(2026, 3, 1))[0].rehearsal();
        let position = reversi::Board::default().after_line(&squares("f5 d6")).unwrap();

        for (chosen, is_right) in squares("c3 c5").into_iter().zip([true, false]) {
            let job = Judge { examiner: examiner.clone(), position, chosen };
            assert_eq!(run_written(&job)[0].is_right, is_right);
        }
    }
}
