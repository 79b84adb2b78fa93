//! The engine's answer to `hint`: the best moves' values, at each depth in turn.

use std::io::{self, Write};
use std::time::Duration;

use roundel_core::base::Cancel;
use roundel_core::games::reversi::engine::{Engine, SearchLimits, SearchResult};
use roundel_core::games::reversi::notation::{GameRecord, Tags};
use roundel_core::games::reversi::{Board, Square};

/// A request for the best moves of a position.
pub struct Hint {
    pub board: Board,
    /// The most moves to report.
    pub count: usize,
    pub limits: SearchLimits,
    /// The time limit, which the moves share.
    pub time: Option<Duration>,
}

impl Hint {
    /// Reports the moves after each depth, the best first. The last report has their whole lines.
    pub fn answer(
        &self,
        engine: &mut Engine<'_>,
        cancel: &Cancel,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let timed = self.time.map_or_else(|| cancel.clone(), |time| cancel.or_after(time));
        let mut best: Vec<SearchResult> = Vec::new();

        for step in self.limits.steps(self.board.empty().len()) {
            // The first depth has no time limit, so that every move gets a value.
            let mut deeper =
                self.rank(engine, &step, if best.is_empty() { cancel } else { &timed });

            // A move that there was no time for keeps its value from the depth before.
            best.retain(|old| deeper.iter().all(|new| new.best != old.best));
            deeper.append(&mut best);
            deeper.truncate(self.lines());
            best = deeper;

            if !step.is_interim || timed.is_cancelled() {
                break;
            }
            for found in &best {
                self.report(found, vec![found.best], out)?;
            }
        }

        let searched = self.board.after_forced_pass();
        for found in &best {
            let line = engine.line(&searched, found, found.depth as usize, cancel);
            self.report(found, line, out)?;
        }
        Ok(())
    }

    fn must_pass(&self) -> bool {
        self.board.pass().is_ok()
    }

    /// How many lines a report has. A side that must pass gets one, which starts with the pass.
    fn lines(&self) -> usize {
        let choices = if self.must_pass() { 1 } else { self.board.moves().len() as usize };
        self.count.min(choices)
    }

    /// The best moves at one depth, as many as are found before `cancel` stops the search.
    fn rank(
        &self,
        engine: &mut Engine<'_>,
        step: &SearchLimits,
        cancel: &Cancel,
    ) -> Vec<SearchResult> {
        let searched = self.board.after_forced_pass();
        let mut limits = SearchLimits { among: searched.moves(), ..step.clone() };
        let mut ranked = Vec::new();

        while ranked.len() < self.lines()
            && let Some(found) = engine.search(&searched, &limits, cancel)
            && found.depth >= step.depth
        {
            limits.among = limits.among ^ found.best.into();
            ranked.push(found);
        }
        ranked
    }

    fn report(
        &self,
        found: &SearchResult,
        line: Vec<Square>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let line = format_line(&GameRecord::of(Tags::default(), self.board, line));
        let value = if self.must_pass() { -found.discs() } else { found.discs() };
        let depth = if found.is_exact { "100%".to_owned() } else { found.depth.to_string() };

        writeln!(out, "search {line} {value:.2} 0 {depth}")?;
        out.flush()
    }
}

/// A game's moves as the protocol writes a line, such as `F5D6PAC3`, where `PA` is a pass.
fn format_line(game: &GameRecord) -> String {
    let mut line = String::new();
    for (_, square) in game.plies() {
        match square {
            Some(square) => line += &square.to_string().to_uppercase(),
            None => line += "PA",
        }
    }
    line
}
