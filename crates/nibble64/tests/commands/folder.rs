//! A temporary folder with a small program in it, in which to run `nibble64`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// `start: jsr delay; jmp start`, `delay: dex; bne delay; rts`, `slower: nop; jmp delay`.
#[rustfmt::skip]
const PROGRAM: [u8; 16] = [0x00, 0xc0, 0x20, 0x06, 0xc0, 0x4c, 0x00, 0xc0, 0xca, 0xd0, 0xfd, 0x60, 0xea, 0x4c, 0x06, 0xc0];
const LABELS: &str = "start = $c000\ndelay = $c006\nslower = $c00a";

pub struct Folder(TempDir);

impl Folder {
    /// It holds the program `p.prg` and its labels, `p.sym`.
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("p.prg", PROGRAM);
        folder.write("p.sym", LABELS);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Makes a file read-only.
    pub fn protect(&self, name: &str) {
        let mut permissions = fs::metadata(self.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).unwrap();
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// `nibble64`, ready to run here.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nibble64"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command.env_remove("NIBBLE64_ROMS");
        command
    }

    /// Runs `nibble64`, checks its exit status, and returns all that it printed.
    #[track_caller]
    pub fn run(&self, status: i32, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }
}
