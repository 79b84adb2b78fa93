//! How much of a backup is read. A stream that never ends reaches one of these limits.

use std::io;

/// What a stretch of a backup holds.
#[derive(Clone, Copy)]
pub enum Content {
    /// Records and settings, which are held in memory. This is some millions of results.
    Records,
    /// Replays, which are held in a temporary file.
    Replays,
    /// Damage, and the space between records.
    Nothing,
}

impl Content {
    fn most_bytes(self) -> u64 {
        match self {
            Self::Records => 1 << 30,
            Self::Replays => 8 << 30,
            Self::Nothing => 64 << 20,
        }
    }

    fn limit_in_words(self) -> &'static str {
        match self {
            Self::Records => "1 GiB of records",
            Self::Replays => "8 GiB of replays",
            Self::Nothing => "64 MiB of damage and blank space",
        }
    }
}

/// Counts the bytes of each kind of content.
#[derive(Default)]
pub struct Allowance {
    records: u64,
    replays: u64,
    nothing: u64,
}

impl Allowance {
    /// Counts a stretch, and fails if it is too much.
    pub fn spend(&mut self, content: Content, bytes: usize) -> io::Result<()> {
        let spent = match content {
            Content::Records => &mut self.records,
            Content::Replays => &mut self.replays,
            Content::Nothing => &mut self.nothing,
        };

        *spent += bytes as u64;
        if *spent > content.most_bytes() {
            let limit = content.limit_in_words();
            let message = format!("it is over the limit of {limit}, so nothing was restored");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_content_has_a_limit_of_its_own() {
        let mut allowance = Allowance::default();
        for (content, mebibytes) in
            [(Content::Records, 1024), (Content::Replays, 8192), (Content::Nothing, 64)]
        {
            for _ in 0..mebibytes {
                allowance.spend(content, 1 << 20).unwrap();
            }
            let error = allowance.spend(content, 1).unwrap_err();
            assert!(error.to_string().contains(content.limit_in_words()));
        }
    }
}
