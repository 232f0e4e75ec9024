//! Keeps a program from filling the disk, and notices when the disk is full.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};
use std::{env, io};

use walkdir::WalkDir;

/// For all the files of one run. The million moves of 20 disks take 24 MB.
pub const FILE_MEGABYTES: u64 = 100;

/// With less, a write may have failed that we have not seen. A compiler writes a few megabytes at once.
const LEAST_FREE_BYTES: u64 = 10_000_000;

/// Even an empty file takes some room.
const SMALLEST_FILE_BYTES: u64 = 4096;

/// The program that fills a disk is soon removed. With this, every run of that moment knows of it.
static TIMES_FULL: AtomicUsize = AtomicUsize::new(0);

/// The folders of one run.
pub struct Disk<'a> {
    folders: &'a [PathBuf],
    started: SystemTime,
    times_full: usize,
}

impl Disk<'_> {
    pub fn new(folders: &[PathBuf]) -> Disk<'_> {
        // The time of a file is rounded down, by up to two seconds.
        let started = SystemTime::now() - Duration::from_secs(2);
        Disk { folders, started, times_full: TIMES_FULL.load(Ordering::SeqCst) }
    }

    /// Fails if a disk has been full during this run, so that its output cannot be trusted.
    pub fn check_room(&self) -> io::Result<()> {
        // The output is in the temporary folder.
        for folder in self.folders.iter().chain([&env::temp_dir()]) {
            if fs4::available_space(folder).is_ok_and(|free| free < LEAST_FREE_BYTES) {
                TIMES_FULL.fetch_add(1, Ordering::SeqCst);
            }
        }
        match TIMES_FULL.load(Ordering::SeqCst) == self.times_full {
            true => Ok(()),
            false => Err(io::Error::new(io::ErrorKind::StorageFull, "the disk is full")),
        }
    }

    /// It counts the files that have changed since the start.
    pub fn is_over_the_limit(&self) -> bool {
        let files =
            self.folders.iter().flat_map(WalkDir::new).flatten().flat_map(|it| it.metadata());
        let written = files.filter(|file| file.modified().is_ok_and(|time| time >= self.started));
        let bytes =
            written.map(|file| file.len().max(SMALLEST_FILE_BYTES)).fold(0, u64::saturating_add);
        bytes > FILE_MEGABYTES * 1_000_000
    }
}
