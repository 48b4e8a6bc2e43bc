use super::*;
use crate::capture::{FrameHash, Gif, Palette};
use crate::fixture::*;
use c64::{Port, Switch};

const FIRE: Input = Input::Joystick(Port::Two, Switch::Fire);
const COUNTER: u16 = 0x2000;

/// Copies joystick 2 to the border's colour for ever, counting the passes.
fn joystick_to_border() -> Session {
    let code = [
        LDA, 0x00, 0xdc, STA, 0x20, 0xd0, INC, 0x00, 0x20, JMP, 0, 0xc0,
    ];
    let (mut machine, _) = load(&[("main", &code)]);
    machine.poke(COUNTER, 0);
    machine.set_drawing(true);
    Session::new(machine)
}

fn frames(count: u64) -> Stops {
    Stops {
        frames: Some(count),
        ..Stops::default()
    }
}

fn hash_to_the_end(session: &mut Session) -> FrameHash {
    let mut hash = FrameHash::default();
    loop {
        let stopped = session.run_frame();
        hash.push(session.machine().frame());
        if stopped.is_some() {
            return hash;
        }
    }
}

#[test]
fn a_recording_holds_only_the_timeline_that_survived_and_replays_it() {
    let left = Input::Joystick(Port::Two, Switch::Left);
    let mut session =
        joystick_to_border().with_script(&Script::parse("1 tap joy2.fire", &[]).unwrap());
    (0..3).for_each(|_| assert_eq!(session.run_frame(), None));
    let snapshot = session.clone();
    session.set_input(FIRE, true);
    session.run_frame();
    session = snapshot.with_stops(frames(6));
    session.set_input(left, true);
    let hash = hash_to_the_end(&mut session);

    let recording = Script::parse(&session.recording().to_string(), &[]).unwrap();
    assert_eq!(
        recording,
        Script::parse("1 tap joy2.fire\n3 press joy2.left\n6 end", &[]).unwrap()
    );
    let mut replay = joystick_to_border()
        .with_script(&recording)
        .with_stops(frames(3));
    replay.run();
    assert_eq!(hash_to_the_end(&mut replay.with_stops(frames(6))), hash);
    let mut untouched = joystick_to_border().with_stops(frames(3));
    untouched.run();
    assert_ne!(hash_to_the_end(&mut untouched.with_stops(frames(6))), hash);
}

#[test]
fn a_poke_is_replayed_unless_it_was_rewound() {
    let prg = formats::Prg::parse(&[0x00, 0xc0, JMP, 0x00, 0xc0]).unwrap();
    let power_on = |script: Script| {
        let request = Request {
            script: script.into(),
            ..Request::default()
        };
        request
            .program(&prg, None)
            .unwrap()
            .power_on(Drive::AsScripted)
            .unwrap()
    };
    let mut session = power_on(Script::default());
    session.poke(COUNTER, 1);
    session.run_frame();
    let mut rewound = session.clone();
    rewound.poke(COUNTER, 2);
    rewound.run_frame();
    session.run_frame();

    let mut replay = power_on(session.recording()).with_stops(frames(2));
    replay.run();
    assert_eq!(replay.machine().peek(COUNTER), 1);
    assert_eq!(replay.verdict(), Some(Verdict::Same));
}

#[test]
fn until_stops_before_the_nth_execution_whatever_frames_and_interrupts_intervene() {
    for period in 60..70 {
        let code = [INC, 0x00, 0x20, BNE, 3, INC, 0x01, 0x20, JMP, 0, 0xc0];
        let (mut machine, labels) = load(&[("main", &code), ("handler", HANDLER)]);
        crate::Place::Word(COUNTER).set(&mut machine, 0);
        interrupt_every(&mut machine, period, 0xc100);
        let until = Some(Until::parse("main:20000", &labels).unwrap());
        let mut session = Session::new(machine).with_stops(Stops {
            until,
            ..frames(100)
        });
        let mut watched = session.clone();
        assert_eq!(session.run(), Stopped::Until);
        assert_eq!(crate::Place::Word(COUNTER).get(session.machine()), 19_999);
        assert_eq!(
            watched.run_with(&mut crate::Trace::default()),
            Stopped::Until
        );
        assert_eq!(watched.cycles(), session.cycles());
    }
}

#[test]
fn the_exit_status_is_the_debug_cartridge_s_byte_or_1_if_anything_else_comes_first() {
    let exits = [LDA_IMMEDIATE, 7, STA, 0xff, 0xd7, JAM];
    for (code, debugcart, expected, status) in [
        (&exits[..], true, Stopped::DebugExit(7), 7),
        (&exits, false, Stopped::Jam { address: 0xc005 }, 1),
        (&[JMP, 0, 0xc0], true, Stopped::CycleLimit, 1),
        (&[JMP, 0, 0xc0], false, Stopped::CycleLimit, 0),
    ] {
        let stops = Stops {
            cycles: Some(30_000),
            debugcart,
            ..Stops::default()
        };
        let mut session = Session::new(load(&[("main", code)]).0).with_stops(stops);
        assert_eq!(
            session.clone().run_with(&mut crate::Trace::default()),
            expected
        );
        assert_eq!(session.run(), expected);
        assert_eq!(session.exit_status(expected), status);
    }
}

#[test]
fn the_meter_counts_a_call_as_the_benchmark_does() {
    let main = [LDX_IMMEDIATE, 6, JSR, 0, 0xc1, JMP, 0, 0xc0];
    let (mut machine, _) = load(&[("main", &main), ("delay", DELAY), ("handler", HANDLER)]);
    interrupt_every(&mut machine, 101, 0xc200);
    let mut session = Session::new(machine).with_stops(frames(2));
    session.set_meter(Some(0xc100));
    session.run();
    let Reading {
        calls,
        cycles,
        worst,
    } = session.meter();
    assert!(calls > 300);
    assert_eq!((cycles, worst), (41 * calls, 41));
}

#[test]
fn a_gif_holds_each_change_for_as_long_as_it_lasted() {
    let script = Script::parse("20 press joy2.left", &[]).unwrap();
    let mut session = joystick_to_border().with_script(&script);
    let mut gif = Gif::new(c64::Model::Pal, Palette::default());
    for _ in 0..100 {
        session.run_frame();
        gif.push(session.machine().frame());
    }
    let file = gif.finish();
    let images: Vec<_> = gif::Decoder::new(&file[..])
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .collect();
    assert!((2..=4).contains(&images.len()));
    assert_eq!(images.iter().map(|image| image.delay).sum::<u16>(), 199);
}

#[test]
fn the_picture_shows_what_a_program_did_just_before_it_ended() {
    let (machine, _) = load(&[("main", &[LDA_IMMEDIATE, 2, STA, 0x20, 0xd0, RTS])]);
    let mut session = Session::new(machine).with_stops(frames(5));
    assert_eq!(session.run(), Stopped::Rom(crate::RomExit::Returned));
    let pixels = &session.machine().frame().pixels;
    assert_eq!((pixels[0], pixels[pixels.len() - 1]), (2, 2));
    assert!(session.cycles() < 1000);
}
