//! The reasons for `review`, and the words for each.

use hanoi_terminal::quote;

use crate::case::Assignment;
use crate::diagnosis::Diagnosis::{self, *};
use crate::evidence::{Evidence, NotRun};
use crate::judgement::Outcome;
use crate::languages::{Sign, shows};
use crate::trial::Trial;

const SANDBOX: &str = "The sandbox may be the reason, because the system has refused something. \
                       If you trust the program, try again with --no-sandbox.";

#[derive(Default)]
pub struct Decision {
    pub outcome: Outcome,
    /// `None` if it passed.
    pub diagnosis: Option<Diagnosis>,
    /// Why, if one case does not show that. The first line can stand alone.
    pub reason: Option<String>,
    /// The case to show.
    pub shown: Option<Trial>,
}

/// Every reason why a person must look.
pub enum Doubt<'a> {
    NotRun(&'a NotRun),
    /// Even an empty program does not compile, with these messages.
    BrokenToolchain(&'a str),
    CallFails(&'a str),
    /// The call is meant to print what the function returns.
    FunctionPrints,
    RightWithoutTheCall(&'a Trial),
    RefusedBySandbox(&'a Trial),
    AsksMore(Box<Trial>),
    /// Also with the puzzle that its moves show, if they show one.
    SameOutput(&'a Trial, Option<Box<Trial>>),
    Misread(&'a Trial, String),
    /// The fault is only in the lines that every case begins with.
    FaultInTheOpening(&'a Trial),
    /// The real work may be in the archive.
    Archive(&'a Trial),
    /// This case does not pass, but it shows no fault.
    NoFault(&'a Trial),
}

impl Doubt<'_> {
    pub fn review(self, assignment: &Assignment, evidence: &Evidence) -> Decision {
        let compiler_says = |opening: &str, messages: &str| match evidence.is_confined
            && shows(messages, Sign::Refused)
        {
            true => format!("{opening} {SANDBOX}{}", quote(messages)),
            false => format!("{opening}{}", quote(messages)),
        };
        let call = assignment.call.as_deref().unwrap_or_default().replace('\n', " ");
        let call = format!("This call does not fit the program: {call}");
        match self {
            Doubt::NotRun(NotRun::NoProgram(why)) => because(NoProgram, why),
            Doubt::NotRun(NotRun::SeveralPrograms(why)) => because(SeveralPrograms, why),
            Doubt::NotRun(NotRun::NoToolchain(why)) => because(NoToolchain, &cannot_run(why)),
            Doubt::NotRun(NotRun::ComputerFault(why)) => because(CannotRunHere, &cannot_run(why)),
            Doubt::NotRun(NotRun::NotCompiled(messages)) => {
                let toolchain = evidence.toolchain.as_deref().unwrap_or_default();
                let opening = format!("The program does not compile with {toolchain}.");
                because(DoesNotCompile, &compiler_says(&opening, messages))
            }
            Doubt::BrokenToolchain(messages) => {
                let opening = "This computer cannot build even an empty program.";
                because(CannotRunHere, &compiler_says(opening, messages))
            }
            Doubt::CallFails(messages) => because(CallDoesNotFit, &(call + &quote(messages))),
            Doubt::FunctionPrints => {
                let why = "\nThe function prints its answer, but the call prints what it returns.";
                because(CallDoesNotFit, &(call + why))
            }
            Doubt::RightWithoutTheCall(trial) => {
                let reason = call + "\nWithout the call, the program is right.";
                because(CallDoesNotFit, &reason).showing(trial)
            }
            Doubt::RefusedBySandbox(trial) => only_the_output(trial, SANDBOX),
            Doubt::AsksMore(trial) => {
                only_the_output(&trial, "The program seems to ask for more input than it got.")
            }
            Doubt::SameOutput(_, Some(real)) => {
                because(Unreadable, &always_moves(&real)).showing(&real)
            }
            Doubt::SameOutput(trial, None) => {
                let reason = "All that looks like an answer is the same for every input, and it cannot be read as one whole solution.";
                only_the_output(trial, reason)
            }
            Doubt::Misread(trial, why) => {
                only_the_output(trial, &format!("With {}, {why}.", trial.case.name()))
            }
            Doubt::FaultInTheOpening(trial) => {
                let reason = "The only mistake is in lines that are the same for every input, such as an example or a title.";
                only_the_output(trial, reason)
            }
            Doubt::Archive(trial) => {
                because(SeveralPrograms, "The program beside an archive fails.").showing(trial)
            }
            Doubt::NoFault(trial) => {
                Decision { diagnosis: trial.diagnosis(), ..Decision::default() }.showing(trial)
            }
        }
    }
}

impl Decision {
    fn showing(self, trial: &Trial) -> Decision {
        Decision { shown: Some(trial.clone()), ..self }
    }
}

fn because(diagnosis: Diagnosis, reason: &str) -> Decision {
    Decision {
        outcome: Outcome::Review,
        diagnosis: Some(diagnosis),
        reason: Some(reason.to_owned()),
        shown: None,
    }
}

/// What we have read in the output may be false, so it is left out.
fn only_the_output(trial: &Trial, reason: &str) -> Decision {
    let unread = Trial::unread(&trial.case, trial.run.clone());
    because(unread.diagnosis().unwrap_or(Unreadable), reason).showing(&unread)
}

fn cannot_run(why: &str) -> String {
    format!("It cannot be run here: {why}.")
}

/// `real` is the one puzzle that the program tries to solve.
pub fn always_moves(real: &Trial) -> String {
    match (real.passes(), real.case.name()) {
        (_, position) if real.case.disks().is_none() => {
            format!("The program always solves {position}.")
        }
        (true, disks) => format!("The program is right for the {disks} that it always moves."),
        (false, disks) => format!("The program always moves {disks}."),
    }
}
