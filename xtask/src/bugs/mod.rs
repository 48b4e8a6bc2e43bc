//! `cargo xtask bugs`: the profiler, the watches and the sanitizer on what real toolchains build.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;

use crate::binary::{self, Profile};
use crate::tool::{all_printed, run_in};

const SOURCES: [&str; 4] = ["walks.c", "stray_write.c", "silent_bugs.a", "dasm.asm"];
/// Those of cc65's samples that need no driver or file.
const SAMPLES: [&str; 9] = [
    "ascii",
    "enumdevdir",
    "fire",
    "gunzip65",
    "hello",
    "mandelbrot",
    "nachtm",
    "plasma",
    "sieve",
];

/// Check that bugs in C and assembly are found with their lines, and that sound programs pass
#[derive(clap::Args)]
pub struct Args {
    /// The folder of cc65's samples
    #[arg(long, value_name = "DIR", default_value = "/usr/share/cc65/samples")]
    samples: PathBuf,
}

struct Bench {
    folder: TempDir,
    nibble64: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let bench = Bench {
            folder: tempfile::tempdir()?,
            nibble64: binary::build(Profile::Debug)?,
        };
        for source in SOURCES {
            bench.copy(&crate::workspace().join("xtask/src/bugs").join(source))?;
        }
        bench.deep_recursion()?;
        bench.stray_write()?;
        bench.silent_bugs()?;
        bench.tool("dasm", "dasm.asm -odasm.prg -sdasm.sym")?;
        bench.expect(
            0,
            "bench call dasm.prg delay --labels dasm.sym",
            &["max 63"],
        )?;
        bench.expect(
            0,
            "run dasm.prg --labels dasm.sym --headless --until delay.loop:10",
            &[],
        )?;

        fs::write(
            bench.folder.path().join("keys.txt"),
            "60 tap space\n120 tap return",
        )?;
        for sample in SAMPLES {
            bench.copy(&self.samples.join(sample).with_extension("c"))?;
            let program = bench.compile(sample, "-O")?;
            bench.expect(
                0,
                &format!("run {program} --frames 500 --input keys.txt --sanitize"),
                &[],
            )?;
        }
        Ok(())
    }
}

impl Bench {
    /// The search has more paths of calls than the tree has room for.
    fn deep_recursion(&self) -> Result<()> {
        let program = self.compile("walks", "")?;
        let profile = self.json(&format!("profile {program} --frames 5000 --json"))?;
        let call = self
            .json("bench call walks.prg _main --labels walks.dbg --limit-cycles 99000000 --json")?;
        let main = routine(&profile, "_main").context("no _main")?;
        let calls = profile["calls"].as_array().context("no calls")?;
        ensure!(
            calls.iter().any(|call| call["folded"] == true),
            "nothing was folded"
        );
        // The start-up code jumps to `_main`, where a call has a JSR.
        ensure!(
            main["inclusive"].as_u64().map(|cycles| cycles + 6) == call["max"].as_u64(),
            "{main}, but a call takes {}",
            call["max"]
        );
        Ok(())
    }

    fn stray_write(&self) -> Result<()> {
        let program = self.compile("stray_write", "")?;
        let lines = [
            "$00 -> $aa",
            "stray_write.c:3",
            "stray_write.c:7  fill(buf,",
        ];
        self.expect(
            0,
            &format!("run {program} --frames 500 --watch _canary"),
            &lines,
        )?;
        self.expect(
            0,
            &format!("run {program} --frames 500 --until stray_write.c:8:700"),
            &[],
        )?;

        // The debug file has no names for the library, which follows `_main`.
        let profile = self.json(&format!(
            "profile {program} --frames 20 --json --lcov out.info"
        ))?;
        let routines = profile["routines"].as_array().context("no routines")?;
        let mut names = routines
            .iter()
            .filter_map(|routine| routine["name"].as_str());
        ensure!(!names.any(|name| name.contains("_main:")), "{routines:?}");
        let both = self.json(&format!(
            "profile {program} --labels stray_write.lbl --frames 20 --json"
        ))?;
        routine(&both, "staxysp").context("no staxysp")?;

        let lines = both["source"].as_array().context("no source")?.iter();
        let in_lines: Option<u64> = lines.map(|line| line["with_library"].as_u64()).sum();
        let in_main = &routine(&both, "_main").context("no _main")?["inclusive"];
        ensure!(in_lines == in_main.as_u64(), "{in_lines:?} of {in_main}");

        let coverage = fs::read_to_string(self.folder.path().join("out.info"))?;
        ensure!(
            coverage.contains("\nDA:4,0\n") && !coverage.contains("\nDA:3,0\n"),
            "{coverage}"
        );
        self.tool("genhtml", "--quiet out.info --output-directory coverage")
    }

    fn silent_bugs(&self) -> Result<()> {
        self.tool("acme", "-f cbm -o s.prg -l s.lbl -r s.rep silent_bugs.a")?;
        let call = "bench call s.prg --labels s.lbl --labels s.rep --sanitize";
        self.expect(0, &format!("{call} recurse --set x=1..123"), &[])?;
        self.expect(
            1,
            &format!("{call} recurse --set x=127"),
            &["stack wraps", "silent_bugs.a:4"],
        )?;
        self.expect(1, &format!("{call} uninit"), &["$c800", "silent_bugs.a:6"])?;
        self.expect(2, &format!("{call} print"), &["CHROUT"])
            .map(drop)
    }

    fn copy(&self, file: &Path) -> Result<()> {
        let name = file.file_name().context("a file has a name")?;
        let copied = fs::copy(file, self.folder.path().join(name));
        copied.map(drop).with_context(|| file.display().to_string())
    }

    fn tool(&self, program: &str, arguments: &str) -> Result<()> {
        run_in(self.folder.path(), program, arguments)
    }

    /// Builds `NAME.c`, and gives the arguments that run it without a window.
    fn compile(&self, name: &str, optimisation: &str) -> Result<String> {
        let files = format!("-Ln {name}.lbl -Wl --dbgfile,{name}.dbg -o {name}.prg {name}.c");
        self.tool("cl65", format!("{optimisation} -g -t c64 {files}").trim())?;
        Ok(format!("{name}.prg --labels {name}.dbg --headless"))
    }

    /// Runs `nibble64`, checks its exit status and what it printed, and gives its standard output.
    fn expect(&self, status: i32, arguments: &str, parts: &[&str]) -> Result<Vec<u8>> {
        println!("$ nibble64 {arguments}");
        let mut command = Command::new(&self.nibble64);
        let output = command
            .args(arguments.split(' '))
            .current_dir(&self.folder)
            .output()?;
        let printed = all_printed(&output);
        ensure!(
            output.status.code() == Some(status) && parts.iter().all(|part| printed.contains(part)),
            "expected status {status} and {parts:?}, but got {}:\n{printed}",
            output.status
        );
        Ok(output.stdout)
    }

    fn json(&self, arguments: &str) -> Result<Value> {
        Ok(serde_json::from_slice(&self.expect(0, arguments, &[])?)?)
    }
}

fn routine<'a>(profile: &'a Value, name: &str) -> Option<&'a Value> {
    let mut routines = profile["routines"].as_array()?.iter();
    routines.find(|routine| routine["name"] == name)
}
