//! A job, which no process can leave.

use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use super::Spawn;

pub struct Group {
    pub first: Box<dyn ChildWrapper>,
}

impl Group {
    pub fn spawn(command: Command, confine: Option<Spawn>) -> io::Result<Group> {
        let first = match confine {
            Some(confine) => Box::new(confine(command, 0)?),
            None => CommandWrap::from(command).wrap(JobObject).spawn()?,
        };
        Ok(Group { first })
    }

    pub fn contains(&self, process: u32) -> bool {
        process == self.first.id()
    }

    pub fn kill(&mut self) {
        // It fails if all the processes have ended already.
        let _ = self.first.start_kill();
    }
}
