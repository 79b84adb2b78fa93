//! Deletes everything, as only someone who can read is able to.

use super::player::Player;

const NUMBER_WORDS: [&str; 9] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// Parses a label such as `seven, two, five`.
fn numbers_in(label: &str) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for word in label.split(", ") {
        let index = NUMBER_WORDS.iter().position(|&known| known == word)?;
        numbers.push(index + 1);
    }
    Some(numbers)
}

impl Player {
    /// The numbers that the confirmation on show asks for.
    #[track_caller]
    pub fn gate_numbers(&self) -> Vec<usize> {
        let numbers = self.labels().iter().find_map(|label| numbers_in(label));
        numbers.expect("the sheet should ask for numbers")
    }

    /// Presses the numbers that the confirmation on show asks for.
    #[track_caller]
    pub fn pass_gate(&self) {
        for number in self.gate_numbers() {
            self.click(&number.to_string());
        }
    }

    /// Goes to Settings from any screen, and deletes all results.
    #[track_caller]
    pub fn delete_all_results(&self) {
        self.go_to_menu();
        self.click_through("Settings > Delete all results");
        self.pass_gate();
        self.click("Delete");
    }

    /// Goes to Settings from any screen, and empties the bin.
    #[track_caller]
    pub fn empty_bin(&self) {
        self.go_to_menu();
        self.click_through("Settings > Bin > Empty the bin");
        self.pass_gate();
        self.click("Empty the bin");
    }
}
