//! `dotnet build` takes several times as long as the C# compiler inside it. So we start that compiler
//! ourselves, and write the three files that `dotnet build` would give it.

use std::path::Path;
use std::{fs, io};

/// What a file-based program gets without asking.
const USINGS: &str =
    "global using System; global using System.Collections.Generic; global using System.IO;
    global using System.Linq; global using System.Net.Http; global using System.Threading;
    global using System.Threading.Tasks;";

/// `version` is the first number of the SDK's version.
pub fn prepare(folder: &Path, installation: &Path, version: u32) -> io::Result<()> {
    let missing = || io::Error::other(format!("the .NET SDK has no libraries for .NET {version}"));
    let packs = fs::read_dir(installation.join("packs/Microsoft.NETCore.App.Ref"))
        .map_err(|_| missing())?;
    let libraries = packs.flatten().map(|pack| pack.path().join(format!("ref/net{version}.0")));
    let libraries =
        fs::read_dir(libraries.filter(|path| path.is_dir()).max().ok_or_else(missing)?)?;
    let references: String = (libraries.flatten().map(|library| library.path()))
        .filter(|path| path.extension() == Some("dll".as_ref()))
        .map(|path| format!("-reference:\"{}\"\n", path.display()))
        .collect();
    let runtime = format!(r#"{{"name": "Microsoft.NETCore.App", "version": "{version}.0.0-0"}}"#);
    fs::write(folder.join("references.rsp"), references)?;
    fs::write(folder.join("Usings.cs"), USINGS)?;
    fs::write(
        folder.join("program.runtimeconfig.json"),
        format!(r#"{{"runtimeOptions": {{"framework": {runtime}}}}}"#),
    )
}
