//! The programs that this one runs: Cargo, and those that Trunk has just used.

use cargo_metadata::{Message, MetadataCommand};
use directories::ProjectDirs;
use eyre::{OptionExt, Result, WrapErr, ensure};
use std::{fs, process::Command};

/// The page's WebAssembly, as Cargo leaves it.
pub struct Program {
    pub wasm: Vec<u8>,
    pub wasm_bindgen_version: String,
}

/// Trunk has just built the same, so Cargo has only to say where it is.
pub fn build_program() -> Result<Program> {
    let build = ["--release", "--target=wasm32-unknown-unknown", "--bin=snake", "--message-format=json"];
    let messages = run(cargo("build").args(build))?;
    let path = Message::parse_stream(messages.as_bytes()).flatten().find_map(|message| match message {
        Message::CompilerArtifact(artifact) => artifact.executable,
        _ => None,
    });
    let packages = MetadataCommand::new().exec()?.packages;
    let wasm_bindgen = packages.iter().find(|package| package.name == "wasm-bindgen");
    Ok(Program {
        wasm: fs::read(path.ok_or_eyre("Cargo has built no WebAssembly")?)?,
        wasm_bindgen_version: wasm_bindgen.ok_or_eyre("wasm-bindgen is no dependency")?.version.to_string(),
    })
}

pub fn draw_first_board() -> Result<String> {
    run(cargo("run").arg("--bin=first-board"))
}

pub fn wasm_bindgen(version: &str) -> Command {
    trunks_tool(&format!("wasm-bindgen-{version}"), "wasm-bindgen")
}

/// The version is the one in `Trunk.toml`.
pub fn wasm_opt() -> Command {
    trunks_tool("wasm-opt-version_121/bin", "wasm-opt")
}

/// Returns what the command has printed. Its complaints are shown only if it fails: wasm-opt warns of
/// an empty table of names that the splitter always writes, and a user can do nothing about that.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .wrap_err_with(|| format!("{} could not be started", command.get_program().display()))?;
    ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args([subcommand, "--quiet"]);
    cargo
}

/// Trunk has downloaded the program to its cache, unless the one on PATH was of the right version.
fn trunks_tool(cache_folder: &str, program: &str) -> Command {
    let cached =
        ProjectDirs::from("dev", "trunkrs", "trunk").map(|trunk| trunk.cache_dir().join(cache_folder));
    Command::new(cached.filter(|folder| folder.is_dir()).unwrap_or_default().join(program))
}
