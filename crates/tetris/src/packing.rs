//! Makes a program unpack itself, so that a 1541 has less of it to load.

use formats::Prg;

/// `program`, which must start with `10 SYS2061` and end below $D000, as `roms/unpacker` needs it.
///
/// # Panics
/// If the program hardly packs at all.
pub fn packed(program: &Prg) -> Prg {
    let symbol = |name| roms::UNPACKER.symbol(name).expect("the unpacker has it");
    let reversed: Vec<u8> = program.bytes.iter().rev().copied().collect();
    let mut stream = zx0::Compressor::new()
        .backwards_mode(true)
        // The thorough search gains 2%, and takes ten times as long.
        .quick_mode(true)
        .compress(&reversed);
    stream.output.reverse();

    let (stream_low, length) = (symbol("stream_low"), stream.output.len() as u16);
    assert!(
        usize::from(stream_low) + stream.delta <= program.load_address.into(),
        "the program would overtake the stream that it is unpacked from"
    );
    let mut packed = Prg::parse(roms::UNPACKER.bytes).expect("the unpacker is a PRG");
    let program_end = program.load_address + program.bytes.len() as u16;
    for (argument, address) in [
        ("stream_top", stream_low + length - 1),
        ("program_top", program_end - 1),
        ("low_bytes", stream_low + length),
    ] {
        let place = usize::from(symbol(argument) - packed.load_address);
        packed.bytes[place..][..2].copy_from_slice(&address.to_le_bytes());
    }
    stream.output.rotate_left(symbol("LOW_BYTES").into());
    packed.bytes.extend(stream.output);
    packed
}
