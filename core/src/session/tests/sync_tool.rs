//! A simulated sync tool, which delivers files late, in any order, twice, or in part.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::games::random::Random;
use crate::store::{Memory, Storage};

/// Keeps one folder in step between disks.
pub struct SyncTool {
    folder: PathBuf,
    replicas: Vec<Replica>,
}

struct Replica {
    disk: Memory,
    /// The files that the tool has seen on this disk, or has put there.
    known: BTreeSet<PathBuf>,
    /// Files that are on their way here. One with no bytes is to be removed.
    pending: Vec<(PathBuf, Option<Vec<u8>>)>,
}

impl SyncTool {
    pub fn new(folder: &Path, disks: impl IntoIterator<Item = Memory>) -> Self {
        let replica = |disk| Replica { disk, known: BTreeSet::new(), pending: Vec::new() };
        Self { folder: folder.into(), replicas: disks.into_iter().map(replica).collect() }
    }

    /// Notices what has changed on one disk, and sends that to the others.
    pub fn scan(&mut self, index: usize) {
        let source = &mut self.replicas[index];
        let present: BTreeSet<PathBuf> =
            source.disk.list(&self.folder).unwrap().into_iter().collect();

        let mut changes = Vec::new();
        for path in present.symmetric_difference(&source.known) {
            changes.push((path.clone(), source.disk.read(path).unwrap()));
        }
        source.known = present;

        for (_, other) in self.replicas.iter_mut().enumerate().filter(|&(other, _)| other != index)
        {
            // A file that has been removed meanwhile never arrives.
            other.pending.retain(|(path, _)| !changes.contains(&(path.clone(), None)));
            other.pending.extend(changes.iter().cloned());
        }
    }

    /// Delivers some of what is on its way to one disk, badly.
    pub fn deliver_some(&mut self, index: usize, random: &mut Random) {
        self.scan(index);
        let replica = &mut self.replicas[index];
        random.shuffle(&mut replica.pending);

        for (path, bytes) in std::mem::take(&mut replica.pending) {
            match (random.below(10), &bytes) {
                (0 | 1, _) => replica.pending.push((path, bytes)),
                (2, Some(whole)) if !replica.known.contains(&path) => {
                    replica.put(&path, Some(&whole[..random.below(whole.len())]));
                    replica.pending.push((path, bytes));
                }
                (3, Some(whole)) => {
                    let copy = path
                        .with_extension(format!("sync-conflict-{}.jsonl", random.below(1 << 30)));
                    replica.disk.replace(&copy, whole).unwrap();
                    replica.put(&path, Some(whole));
                }
                _ => replica.put(&path, bytes.as_deref()),
            }
        }
    }

    /// Delivers everything, everywhere. Returns whether there was anything to deliver.
    pub fn deliver_all(&mut self) -> bool {
        for index in 0..self.replicas.len() {
            self.scan(index);
        }

        let has_pending = self.replicas.iter().any(|replica| !replica.pending.is_empty());
        for replica in &mut self.replicas {
            for (path, bytes) in std::mem::take(&mut replica.pending) {
                replica.put(&path, bytes.as_deref());
            }
        }
        has_pending
    }
}

impl Replica {
    fn put(&mut self, path: &Path, bytes: Option<&[u8]>) {
        if let Some(bytes) = bytes {
            self.disk.replace(path, bytes).unwrap();
            self.known.insert(path.into());
        } else {
            self.disk.remove(path).unwrap();
            self.known.remove(path);
        }
    }
}
