//! The 64 keys of the matrix.

super::named_enum! {
    /// A key of the matrix. Each run of eight shares a line of CIA 1's port A, in port B's bit order.
    Key {
        Delete = "delete" | "del" | "instdel",
        Return = "return" | "enter",
        CursorRight = "cursorright" | "crsrright",
        F7 = "f7",
        F1 = "f1",
        F3 = "f3",
        F5 = "f5",
        CursorDown = "cursordown" | "crsrdown",

        Digit3 = "3",
        W = "w",
        A = "a",
        Digit4 = "4",
        Z = "z",
        S = "s",
        E = "e",
        LeftShift = "leftshift" | "lshift" | "shift",

        Digit5 = "5",
        R = "r",
        D = "d",
        Digit6 = "6",
        C = "c",
        F = "f",
        T = "t",
        X = "x",

        Digit7 = "7",
        Y = "y",
        G = "g",
        Digit8 = "8",
        B = "b",
        H = "h",
        U = "u",
        V = "v",

        Digit9 = "9",
        I = "i",
        J = "j",
        Digit0 = "0",
        M = "m",
        K = "k",
        O = "o",
        N = "n",

        Plus = "plus",
        P = "p",
        L = "l",
        Minus = "minus",
        Period = "period",
        Colon = "colon",
        At = "at",
        Comma = "comma",

        Pound = "pound",
        Asterisk = "asterisk" | "star",
        Semicolon = "semicolon",
        Home = "home" | "clrhome",
        RightShift = "rightshift" | "rshift",
        Equals = "equals",
        UpArrow = "uparrow" | "arrowup",
        Slash = "slash",

        Digit1 = "1",
        LeftArrow = "leftarrow" | "arrowleft",
        Control = "control" | "ctrl",
        Digit2 = "2",
        Space = "space",
        Commodore = "commodore" | "cbm" | "c=",
        Q = "q",
        RunStop = "runstop" | "stop",
    }
}

impl Key {
    /// The key that types `character` with SHIFT.
    pub fn under(character: char) -> Option<Self> {
        let mut pairs = "!\"#$%&'()<>?[]".chars().zip("123456789,./:;".chars());
        Self::marked(pairs.find(|&(shifted, _)| shifted == character)?.1)
    }

    /// The key that types `character` without SHIFT. Letters may be of either case.
    pub fn marked(character: char) -> Option<Self> {
        Some(match character {
            ' ' => Self::Space,
            '\n' => Self::Return,
            '+' => Self::Plus,
            '-' => Self::Minus,
            '.' => Self::Period,
            ':' => Self::Colon,
            '@' => Self::At,
            ',' => Self::Comma,
            '£' => Self::Pound,
            '*' => Self::Asterisk,
            ';' => Self::Semicolon,
            '=' => Self::Equals,
            '↑' => Self::UpArrow,
            '/' => Self::Slash,
            '←' => Self::LeftArrow,
            _ => return character.to_string().parse().ok(),
        })
    }
}
