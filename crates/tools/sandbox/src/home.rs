//! A program's own home folder, which is also its temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use hanoi_run::{Input, Program, Toolchain, Variable};

/// For a toolchain that needs more than its variables to stay in this folder.
pub fn prepare(home: &Path, toolchain: &Toolchain, program: &mut Program) -> io::Result<()> {
    if program.argv[0] == toolchain.run[0] {
        let with_home = |flag: &&str| flag.replace("{home}", &home.to_string_lossy());
        program.argv.splice(1..1, toolchain.home_flags.iter().map(with_home));
    }
    for file in toolchain.home_files.iter().map(|file| home.join(file)) {
        fs::create_dir_all(file.with_file_name(""))?;
        fs::write(file, "")?;
    }
    Ok(())
}

/// The variables that differ from those of an ordinary command.
pub fn variables(home: &Path, input: Input) -> impl Iterator<Item = (&'static str, OsString)> {
    hanoi_run::variables().filter_map(move |(name, variable)| match variable {
        Variable::Home => Some((name, home.into())),
        Variable::InstallationAtHome(usual) => Some((name, in_the_real_home(name, usual)?)),
        Variable::Unbuffered if matches!(input, Input::Open(_)) => Some((name, "1".into())),
        _ => None,
    })
}

/// The folders in which the environment says that a toolchain is.
pub fn installations() -> Vec<PathBuf> {
    let lists = hanoi_run::variables().filter_map(|(name, variable)| match variable {
        Variable::Installation => env::var_os(name),
        Variable::InstallationAtHome(usual) => in_the_real_home(name, usual),
        _ => None,
    });
    lists.flat_map(|list| env::split_paths(&list).collect::<Vec<_>>()).collect()
}

/// The user's folders whose place a program's own folder takes.
pub fn replaced() -> impl Iterator<Item = PathBuf> {
    let homes = hanoi_run::variables().filter(|&(_, variable)| variable == Variable::Home);
    homes.filter_map(|(name, _)| env::var_os(name)).map(PathBuf::from)
}

fn in_the_real_home(name: &str, usual: &str) -> Option<OsString> {
    env::var_os(name).or_else(|| Some(env::home_dir()?.join(usual).into()))
}
