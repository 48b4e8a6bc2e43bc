use formats::{Labels, Prg};
use roms::Overlap;

use super::proof::{self, Coverage};
use super::*;
use crate::Side;
use crate::assembled::Assembled;

const EMPTY: &str = "board 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n";

fn race(overlap: Overlap, workload: &Workload) -> Standing {
    let standing = Standing::race(&Entrant::built_in(overlap), workload);
    assert_eq!(standing.first_wrong, None, "{overlap}");
    standing
}

/// A variant with one byte of its code replaced.
fn sabotaged(overlap: Overlap, place: &str, byte: u8) -> Entrant {
    let mut entrant = Entrant::built_in(overlap);
    let offset = entrant.labels.resolve(place).unwrap() - entrant.prg.load_address;
    entrant.prg.bytes[usize::from(offset)] = byte;
    entrant
}

#[test]
fn the_naive_check_agrees_with_the_shipped_corpus() {
    let workload = Workload::shipped();
    let mut board = Board::default();
    for event in &workload.events {
        match event {
            Event::Shapes(_) => {}
            Event::Board(new) => board = (**new).clone(),
            Event::Query(query) => assert_eq!(board.overlaps(query.placement), query.hit),
            Event::Lock(placement) => board.lock(*placement),
        }
    }
    assert_eq!(workload.queries(), 20_010);
}

#[test]
fn tuned_takes_38_cycles_at_worst_and_32_with_upkeep() {
    let seeds = [7, 8].map(|seed| Workload::random(20_000, seed));
    for workload in [Workload::shipped()].iter().chain(&seeds) {
        let tuned = race(Overlap::Tuned, workload);
        assert_eq!((tuned.all.min, tuned.all.max), (17, 38));
        assert!(
            tuned.upkeep_per_query > 0.0 && tuned.with_upkeep() <= 32.0,
            "{tuned:?}"
        );
        assert!(tuned.set_up < 60_000, "{tuned:?}");
    }
}

#[test]
fn tuned_takes_at_most_70_cycles_with_any_4x4_shapes() {
    let tuned = race(Overlap::Tuned, &Workload::random_bricks(5000, 1, 4));
    assert!(
        tuned.all.max <= 70 && tuned.with_upkeep() <= 60.0,
        "{tuned:?}"
    );
}

#[test]
fn whole_moves_cost_their_queries_and_upkeep() {
    let windows = race(Overlap::Windows, &Workload::random(1, 1)).feel;
    assert!((5.0 * 26.0..=5.0 * 33.0).contains(&windows.blocked_turn));
    assert!(windows.hard_drop > 19.0 * 33.0 + 200.0, "{windows:?}");
    let tuned = race(Overlap::Tuned, &Workload::random(1, 1)).feel;
    assert!((17.0 * 21.0..19.0 * 34.0).contains(&tuned.hard_drop));
}

#[test]
fn the_playable_variants_are_right_about_large_bricks() {
    for entrant in Overlap::ALL.map(Entrant::built_in) {
        if entrant.plays_large_bricks() {
            let (mut rig, mut coverage) = (Rig::new(&entrant).unwrap(), Coverage::default());
            for seed in 0..6 {
                proof::large_trial(&mut rig, seed, &mut coverage)
                    .unwrap_or_else(|failure| panic!("{}, seed {seed}: {failure}", entrant.name));
            }
            assert!(
                coverage.misses > 1000 && coverage.clears > 3,
                "{coverage:?}"
            );
        }
    }
}

#[test]
fn tuned_generates_right_code_for_the_standard_and_the_classic_shapes() {
    let mut game = Assembled::default();
    let classic = game.symbol("classic_shapes");
    let words = game.bytes_from(classic).chunks(2).take(28);
    let classic = words.map(|word| Shape::from_word(u16::from_be_bytes([word[0], word[1]])));
    let entrant = Entrant::built_in(Overlap::Tuned);
    let (mut rig, mut coverage) = (Rig::new(&entrant).unwrap(), Coverage::default());
    for set in [
        pieces::orientations(),
        ShapeSet::Tetrominoes(classic.collect()),
    ] {
        for seed in 0..10 {
            proof::scramble(&mut rig, seed, &mut coverage)
                .and_then(|side| proof::sweep(&mut rig, side, &set, &mut coverage))
                .unwrap_or_else(|failure| panic!("seed {seed}: {failure}"));
        }
    }
}

#[test]
fn nibble_beats_tetrisgym_with_no_upkeep() {
    let nibble = race(Overlap::Nibble, &Workload::shipped());
    assert!(nibble.all.mean < 316.0, "{nibble:?}");
    assert_eq!(nibble.upkeep_per_query, 0.0);
}

#[test]
fn the_screen_steals_about_one_cycle_in_eighteen() {
    let nibble = race(Overlap::Nibble, &Workload::random(3000, 2));
    let share = nibble.stolen.mean / nibble.all.mean;
    assert!((0.04..0.07).contains(&share), "{share}");
}

#[test]
fn every_variant_follows_locks_clears_and_garbage_in_both_wells() {
    for overlap in Overlap::ALL {
        let entrant = Entrant::built_in(overlap);
        let (mut rig, mut coverage) = (Rig::new(&entrant).unwrap(), Coverage::default());
        // Two single cells between them see both halves of every window of `windows`.
        let shapes = ShapeSet::Tetrominoes([0x8000, 0x0001, 0x0420].map(Shape::from_word).into());
        for seed in 0..if overlap == Overlap::Tuned { 100 } else { 8 } {
            proof::scramble(&mut rig, seed, &mut coverage)
                .and_then(|side| proof::sweep(&mut rig, side, &shapes, &mut coverage))
                .unwrap_or_else(|failure| panic!("{overlap}, seed {seed}: {failure}"));
        }
        assert!(coverage.clears > 5 && coverage.raises > 5, "{coverage:?}");
        race(overlap, &Workload::random(1000, 3));
    }
}

#[test]
fn changes_to_a_full_well_fit_in_their_share_of_a_frame() {
    let entrant = Entrant::built_in(Overlap::Tuned);
    let mut rig = Rig::new(&entrant).unwrap();
    let shape = pieces::orientation(1);
    rig.set_shapes(&ShapeSet::Custom(vec![shape])).unwrap();
    for hole in 0..Board::WIDTH {
        let mut tall = Board::default();
        for (row, cells) in tall.rows.iter_mut().enumerate() {
            cells.fill(true);
            cells[hole] = false;
            cells[(hole + 1 + row % 3) % Board::WIDTH] = row >= 20;
        }
        let upright_i = Placement {
            number: 0,
            shape,
            column: hole as i8 - 2,
            row: 20,
        };
        rig.set_board(Side::Right, &tall).unwrap();
        let [lock, clear] = rig.lock(Side::Right, upright_i).unwrap();
        assert!(lock.rows < 550, "{lock:?}");
        assert!(clear.rows < 900, "{clear:?}");
        for rows in 1..=24 {
            rig.set_board(Side::Right, &tall).unwrap();
            let raise = rig.raise(Side::Right, Garbage { rows, hole: 9 }).unwrap();
            assert!(raise.rows < 1200, "{rows}: {raise:?}");
        }
    }
}

#[test]
fn a_broken_routine_is_reported_with_its_board_and_piece() {
    // The lower half of the shape now meets the wrong two rows.
    let broken = sabotaged(Overlap::Windows, "check_lower_window+1", 1);
    let standing = Standing::race(&broken, &Workload::shipped());
    assert!(standing.wrong > 100);
    let report = standing.first_wrong.unwrap();
    assert!(
        report.contains("said free, but it is a hit") && report.contains('X'),
        "{report}"
    );
    let found = proof::well_trial(&mut Rig::new(&broken).unwrap(), 0, &mut Coverage::default());
    assert!(found.is_err());
}

#[test]
fn missing_upkeep_shows_as_wrong_answers() {
    let broken = sabotaged(Overlap::Windows, "overlap_after_clear", 0x60);
    assert!(Standing::race(&broken, &Workload::random(2000, 1)).wrong > 0);
}

#[test]
fn after_a_crash_every_query_counts_as_wrong() {
    let standing = Standing::race(
        &sabotaged(Overlap::Nibble, "overlaps", 0x02),
        &Workload::random(50, 1),
    );
    assert_eq!(standing.wrong, 50);
    assert!(standing.first_wrong.unwrap().contains("jammed"));
}

#[test]
fn an_entrant_needs_no_well_code_of_its_own() {
    let full = Entrant::built_in(Overlap::Windows);
    let kept = full.labels.iter().filter(|label| {
        !label.name.starts_with("well_") && !label.name.starts_with("overlap_after")
    });
    let bare = Entrant::new("bare", full.prg.clone(), kept.cloned().collect()).unwrap();
    let standing = Standing::race(&bare, &Workload::random(1000, 1));
    assert_eq!((standing.first_wrong, standing.all.max), (None, 33));
    assert!(
        standing.upkeep_per_query > 100.0,
        "rebuilding is its upkeep"
    );
}

#[test]
fn a_missing_label_is_named() {
    let prg = Prg {
        load_address: 0xc000,
        bytes: vec![0x60],
    };
    let error = Entrant::new("x", prg, Labels::from_iter([("overlaps", 0xc000)])).unwrap_err();
    assert!(error.cause.contains("probe_column"), "{error}");
}

#[test]
fn a_corpus_reads_the_same_however_it_is_typed() {
    let clean = Workload::parse("", &format!("{EMPTY}query T 1 -1 0 0\nlock T 0 3 18\n"));
    let typed = format!(
        "\n{}\tQuery  t\t1 -1 0 0 # wall\r\n\nLOCK t 0 3 18",
        EMPTY.to_uppercase()
    );
    assert_eq!(Workload::parse("", &typed), Ok(clean.unwrap()));
}

#[test]
fn a_bad_record_is_refused_with_its_line() {
    for (record, cause) in [
        ("query T 0 10 0 1", "X is `10`, not a number from -3 to 9"),
        ("query T 0 3 24 1", "Y is `24`, not a number from -10 to 23"),
        (
            "query ST 0 3 0 0",
            "`ST` is not one of: I, J, L, O, S, T, Z",
        ),
        ("query T 0 3 0", "expected `query PIECE TURNS X Y HIT`"),
        ("lock T 0 3 19", "the piece cannot lock there: it overlaps"),
        ("board 3ff", "a board has 20 rows, not 1"),
    ] {
        let error = Workload::parse("", &format!("{EMPTY}{record}")).unwrap_err();
        assert_eq!((error.line, error.cause.as_str()), (Some(2), cause));
    }
}

#[test]
fn a_random_workload_repeats_and_may_have_arbitrary_shapes() {
    let workload = Workload::random_bricks(1000, 5, 4);
    assert_eq!(
        (workload.queries(), &workload),
        (1000, &Workload::random_bricks(1000, 5, 4))
    );
    let arbitrary = |event: &Event| matches!(event, Event::Query(query) if query.placement.shape.cells().count() > 4);
    assert!(workload.events.iter().any(arbitrary));
}

#[test]
fn an_explanation_adds_up() {
    let text = explain(
        &Entrant::built_in(Overlap::Windows),
        &Workload::shipped(),
        1,
    )
    .unwrap();
    let listing = text.lines().skip_while(|line| !line.starts_with("cycles"));
    let cycles: Vec<u8> = listing
        .filter_map(|line| line.split_whitespace().next()?.parse().ok())
        .collect();
    assert_eq!(cycles, [6, 3, 4, 4, 2, 4, 4, 6]);
}

#[test]
fn a_name_stays_text_in_the_chart() {
    let standing = Standing {
        name: "<b>&".into(),
        ..Standing::default()
    };
    let svg = chart(&[standing], &Workload::random(1, 1));
    assert!(svg.contains("&lt;b&gt;&amp;") && svg.contains("TetrisGYM (quoted)"));
}
