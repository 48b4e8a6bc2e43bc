//! Profiles and meters give exact counts, whatever a program does with its stack.

use formats::Labels;
use harness::profile::{Options, Profile, Profiler};
use harness::{LoadMeter, Meter, Until};

use super::{Loaded, program};

fn profile(program: &Loaded, frames: u64, options: Options) -> Profile {
    let options = Options {
        program: Some(program.prg.addresses()),
        ..options
    };
    let mut profiler = Profiler::new(&program.labels, options);
    let (machine, _) = program.run(frames, &mut profiler);
    profiler.finish(&machine)
}

fn paths(profile: &Profile) -> Vec<String> {
    let path = |call: &harness::profile::Call| format!("{}{}", "-".repeat(call.depth), call.name);
    profile.calls.iter().map(path).collect()
}

/// The cycles of a routine's calls, which must all be the same.
#[track_caller]
fn each_call(profile: &Profile, name: &str) -> u64 {
    let routine = profile.routine(name).unwrap();
    assert_eq!(routine.min, routine.max, "{name}");
    routine.min.unwrap()
}

#[test]
fn inclusive_cycles_are_exact_when_the_tree_is_folded() {
    let mut program = program!("walks");
    let profile = profile(&program, 200, Options::default());
    let main = program.at("main");
    let whole = harness::call(&mut program.machine, main, 10_000_000)
        .unwrap()
        .cpu;
    let inclusive = |name| profile.routine(name).unwrap().inclusive;
    assert_eq!([inclusive("main"), inclusive("walk")], [whole, whole - 14]);
    // The search is the same in each direction, though only the first has room in the tree.
    assert_eq!(
        ["south", "east", "west"].map(inclusive),
        [inclusive("north"); 3]
    );

    let in_tree = profile.calls.iter().find(|call| call.name == "main");
    assert_eq!(in_tree.unwrap().work, whole);
    assert!(profile.calls.len() < 51_000);
    assert!(profile.folded().contains(";[folded] walk "));
}

#[test]
fn a_routine_that_reads_inline_data_is_open_until_it_returns() {
    let profile = profile(&program!("inline_data"), 3, Options::default());
    let cycles = ["pr", "outer", "skip_a_byte"].map(|name| each_call(&profile, name));
    assert_eq!(cycles, [161, 161 + 17 + 12, 48]);
    let outer = profile.routine("outer").unwrap();
    assert_eq!(outer.exclusive.div_ceil(outer.calls), 12);
    assert_eq!(
        paths(&profile).join(" "),
        "main -outer --pr ---leaf --leaf -other --skip_a_byte ---leaf --leaf --give_up"
    );
    // Only the carry into the pointer's high byte: the data is not taken for code.
    assert_eq!(
        Vec::from_iter(profile.never_run.iter().map(|it| it.bytes)),
        [2]
    );
}

#[test]
fn code_never_run_is_found_where_it_was_copied_to() {
    let mut program = program!("copied_code");
    let copied = |name| (name, program.at(name) - program.at("body") + 0xc000);
    let names = ["dead", "uncalled"].map(copied).into_iter();
    let in_place = ["start", "body"].map(|name| (name, program.at(name)));
    program.labels = names
        .chain(in_place)
        .chain([("main", 0xc000)])
        .collect::<Labels>();
    let profile = profile(&program, 3, Options::default());
    let unrun = profile.never_run.iter();
    let unrun: Vec<_> = unrun.map(|it| (it.name.as_str(), it.bytes)).collect();
    assert_eq!(unrun, [("main+12", 6), ("dead", 7), ("uncalled", 4)]);
}

#[test]
fn a_routine_without_a_label_is_not_named_after_the_one_before() {
    let mut program = program!("walks");
    let north = program.at("north");
    program.labels = [("walk", program.at("walk"))].into_iter().collect();
    let profile = profile(&program, 1, Options::default());
    assert!(profile.routine(&format!("${north:04x}")).is_some());
    assert!(
        profile
            .lines
            .iter()
            .all(|line| line.address < north || line.place.starts_with('$'))
    );
}

#[test]
fn all_before_the_start_is_left_out() {
    let program = program!("inline_data");
    let [first, third] = [1, 3].map(|count| {
        let address = program.at("outer");
        let from = Some(Until { address, count });
        profile(
            &program,
            1,
            Options {
                from,
                ..Options::default()
            },
        )
    });
    let calls = |profile: &Profile| profile.routine("pr").unwrap().calls;
    assert_eq!(calls(&first), calls(&third) + 2);
    assert!(
        first
            .lines
            .iter()
            .all(|line| line.count == 0 || line.text != "sei")
    );
}

#[test]
fn a_coroutine_has_a_tree_of_its_own_and_takes_no_time_from_the_frames() {
    let program = program!("coroutine");
    let options = Options {
        tick: Some(program.at("frame_done")),
        idle: vec![program.at("wait_for_tick")],
        ..Options::default()
    };
    let profile = profile(&program, 20, options);
    let paths = paths(&profile).join(" ");
    assert!(
        paths.starts_with("[stack] think -search --delay main -tick --delay --wait_for_tick"),
        "{paths}"
    );
    assert_eq!(
        each_call(&profile, "search"),
        6 + 2 + (200 * 5 + 11) + 5 + 6
    );
    assert!(profile.routine("tick").unwrap().max.unwrap() < 120);
    assert!(profile.worst_frame.unwrap().used.busy() < 200);
    assert_eq!(profile.budget.frames.len(), 20);
    assert!(profile.budget.background > 18 * 18_000);
}

#[test]
fn meters_follow_a_coroutine() {
    let program = program!("coroutine");
    let delay = Meter::new(program.at("delay"));
    let mut meters = (delay, LoadMeter::new(program.at("wait_for_tick")));
    let (machine, _) = program.run(10, &mut meters);
    let (reading, used) = (meters.0.take_reading(), meters.1.take());
    let searches = u64::from(
        machine
            .peek(program.at("thoughts"))
            .wrapping_sub(program.machine.peek(program.at("thoughts"))),
    );
    assert_eq!((reading.worst, reading.calls), (1011, searches + 11));
    assert!(
        used.busy < 10 * 200 && used.background > 10 * 19_400,
        "{used:?}"
    );
}
