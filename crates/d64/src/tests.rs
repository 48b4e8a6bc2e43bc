//! Files on sound disks and on damaged ones.

use super::*;
use FileKind::{Program, Sequential};

const CAPACITY: usize = 664 * DATA_PER_BLOCK;

fn blank() -> D64 {
    D64::blank(b"TEST", *b"64")
}

fn pattern(length: usize) -> Vec<u8> {
    (0..length).map(|index| (index % 251) as u8).collect()
}

fn names(disk: &D64) -> Vec<String> {
    let entries = disk.entries().unwrap().into_iter();
    entries
        .map(|entry| String::from_utf8(entry.name).unwrap())
        .collect()
}

#[test]
fn a_file_of_any_length_reads_back_and_frees_its_blocks() {
    let mut disk = blank();
    for length in [0, 1, 253, 254, 255, 508, 30_000, CAPACITY] {
        disk.write_file(b"FILE", Sequential, &pattern(length))
            .unwrap();
        assert_eq!(disk.read_file(b"FILE").unwrap(), Some(pattern(length)));
        assert_eq!(
            usize::from(664 - disk.blocks_free()),
            length.div_ceil(254).max(1)
        );
    }
}

#[test]
fn a_write_that_does_not_fit_changes_nothing() {
    let mut disk = blank();
    for number in 0..144 {
        disk.write_file(number.to_string().as_bytes(), Program, b"old")
            .unwrap();
    }
    let before = disk.clone();
    assert_eq!(
        disk.write_file(b"ONE MORE", Program, b""),
        Err(DiskError::Full)
    );
    assert_eq!(
        disk.write_file(b"7", Program, &pattern(CAPACITY)),
        Err(DiskError::Full)
    );
    assert_eq!(
        disk.write_file(&[b'A'; 17], Program, b""),
        Err(DiskError::Name)
    );
    assert_eq!(disk, before);
}

#[test]
fn the_first_program_goes_in_front_and_replaces_only_itself() {
    let mut disk = blank();
    disk.write_file(b"SCORES", Program, b"scores").unwrap();
    disk.write_file(b"BRICKS", Sequential, b"bricks").unwrap();
    for game in [pattern(9000), pattern(5000)] {
        disk.write_first_program(b"GAME", &game).unwrap();
        assert_eq!(names(&disk), ["GAME", "SCORES", "BRICKS"]);
        assert_eq!(
            disk.read(&disk.first_program().unwrap().unwrap()).unwrap(),
            game
        );
        assert_eq!(disk.read_file(b"SCORES").unwrap().unwrap(), b"scores");
    }
}

#[test]
fn a_damaged_chain_is_an_error() {
    let mut disk = blank();
    disk.write_file(b"FILE", Program, &pattern(600)).unwrap();
    let start = disk.find(b"FILE").unwrap().unwrap().start;
    disk.block_mut(start)[..2].copy_from_slice(&[start.track, start.sector]);
    assert_eq!(disk.read_file(b"FILE"), Err(DiskError::LoopingChain));
    disk.block_mut(start)[..2].copy_from_slice(&[36, 0]);
    assert_eq!(
        disk.read_file(b"FILE"),
        Err(DiskError::BrokenChain {
            track: 36,
            sector: 0
        })
    );
    disk.block_mut(Block::FIRST_DIRECTORY)[..2].copy_from_slice(&[18, 1]);
    assert_eq!(disk.entries(), Err(DiskError::LoopingChain));
}

#[test]
fn a_wrong_map_costs_no_file() {
    let mut disk = blank();
    disk.write_file(b"OLD", Program, &pattern(5000)).unwrap();
    disk.map_all_but(&[].into());
    disk.write_file(b"NEW", Program, &[0; 5000]).unwrap();
    assert_eq!(disk.read_file(b"OLD").unwrap(), Some(pattern(5000)));
}

#[test]
fn a_directory_that_runs_into_a_file_is_not_changed() {
    let mut disk = blank();
    disk.write_file(b"OLD", Program, &pattern(900)).unwrap();
    let old = disk.first_program().unwrap().unwrap();
    let link = [old.start.track, old.start.sector];
    disk.block_mut(Block::FIRST_DIRECTORY)[..2].copy_from_slice(&link);
    let refused = Err(DiskError::CrossLinked);
    assert_eq!(disk.write_first_program(b"NEW", b"data"), refused);
    assert_eq!(disk.rename(&old, b"NEW"), refused);
    assert_eq!(disk.remove(&old), refused);
    assert_eq!(disk.read_file(b"OLD").unwrap(), Some(pattern(900)));
}

#[test]
fn every_size_of_image_is_taken_and_kept() {
    for size in [174_848, 175_531, 196_608, 197_376, 205_312, 206_114] {
        let mut bytes = blank().as_bytes().to_vec();
        bytes.resize(size, 1);
        let mut disk = D64::from_bytes(bytes).unwrap();
        disk.write_file(b"FILE", Program, b"data").unwrap();
        assert_eq!(disk.as_bytes().len(), size);
    }
    assert_eq!(D64::from_bytes(vec![0; 1000]), Err(DiskError::Size(1000)));
}

#[test]
fn patterns_match_as_on_a_1541() {
    let mut disk = blank();
    disk.write_file(b"GAME", Program, b"").unwrap();
    let entry = disk.first_program().unwrap().unwrap();
    let matches = |pattern: &str| entry.matches(pattern.as_bytes());
    assert!(
        ["GAME", "*", "G*", "GAME*", "G??E", "GA*X"]
            .into_iter()
            .all(matches)
    );
    assert!(!["GAM", "GAMES", "GAME?", "X*", ""].into_iter().any(matches));
}
