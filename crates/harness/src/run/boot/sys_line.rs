//! Works out where a BASIC program's opening SYS goes, without a BASIC interpreter.

/// Where BASIC programs start.
pub const BASIC_TEXT: u16 = 0x0801;

const REM: u8 = 0x8f;
const SYS: u8 = 0x9e;
const PLUS: u8 = 0xaa;
const MINUS: u8 = 0xab;
const TIMES: u8 = 0xac;
const DIVIDE: u8 = 0xad;
const POWER: u8 = 0xae;
/// AND, OR and the comparisons.
const OTHER_OPERATORS: std::ops::RangeInclusive<u8> = 0xaf..=0xb3;
const PEEK: u8 = 0xc2;
const PI: u8 = 0xff;
type Function = fn(f64) -> f64;
/// INT, ABS, SQR, LOG and EXP, which people use to disguise an address.
const FUNCTIONS: [(u8, Function); 5] = [
    (0xb5, f64::floor),
    (0xb6, f64::abs),
    (0xba, f64::sqrt),
    (0xbc, f64::ln),
    (0xbd, f64::exp),
];
const LONGEST_LINE: usize = 255;

/// The address called by the first statement of the program in `ram`, if that is a SYS of
/// numbers, π, functions, brackets and arithmetic. Remarks and empty statements are passed over.
pub fn sys_address(ram: &[u8]) -> Option<u16> {
    let mut rest = &ram[usize::from(BASIC_TEXT)..];
    // LOAD rebuilds the links, so only the zero that ends the program means anything in them.
    while let [_, 1..=u8::MAX, _, _, text @ ..] = rest {
        let length = text.iter().position(|&byte| byte == 0)?;
        let line = text[..length].iter().take(LONGEST_LINE).copied();
        let line: Vec<u8> = line.filter(|&byte| byte != b' ').collect();
        let start = line
            .iter()
            .position(|&byte| byte != b':')
            .unwrap_or(line.len());
        match &line[start..] {
            [] | [REM, ..] => rest = &text[length + 1..],
            [SYS, text @ ..] => return to_address(Expression { text, ram }.sum()?),
            _ => return None,
        }
    }
    None
}

fn to_address(value: f64) -> Option<u16> {
    (0.0..65536.0).contains(&value).then_some(value as u16)
}

/// The unread part of a tokenised expression. As in BASIC, it ends at whatever cannot continue it.
struct Expression<'a> {
    text: &'a [u8],
    ram: &'a [u8],
}

impl Expression<'_> {
    fn take(&mut self, token: u8) -> bool {
        self.text
            .strip_prefix(&[token])
            .map(|rest| self.text = rest)
            .is_some()
    }

    fn sum(&mut self) -> Option<f64> {
        let mut value = self.product()?;
        loop {
            if self.take(PLUS) {
                value += self.product()?;
            } else if self.take(MINUS) {
                value -= self.product()?;
            } else {
                let unknown = self
                    .text
                    .first()
                    .is_some_and(|next| OTHER_OPERATORS.contains(next));
                return (!unknown).then_some(value);
            }
        }
    }

    fn product(&mut self) -> Option<f64> {
        let mut value = self.power()?;
        loop {
            if self.take(TIMES) {
                value *= self.power()?;
            } else if self.take(DIVIDE) {
                value /= self.power()?;
            } else {
                return Some(value);
            }
        }
    }

    fn power(&mut self) -> Option<f64> {
        let mut value = self.operand()?;
        while self.take(POWER) {
            value = value.powf(self.operand()?);
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<f64> {
        if self.take(PI) {
            Some(std::f64::consts::PI)
        } else if self.take(PLUS) {
            self.operand()
        } else if self.take(MINUS) {
            Some(-self.power()?)
        } else if self.take(PEEK) {
            let address = to_address(self.operand()?)?;
            Some(self.ram[usize::from(address)].into())
        } else if let Some((_, function)) = FUNCTIONS.iter().find(|(token, _)| self.take(*token)) {
            self.operand().map(function)
        } else if self.take(b'(') {
            self.sum().filter(|_| self.take(b')'))
        } else {
            self.number()
        }
    }

    fn number(&mut self) -> Option<f64> {
        let mut number = self.digits();
        if self.take(b'.') {
            number = format!("0{number}.{}", self.digits());
        }
        if self.take(b'E') {
            let sign = if !self.take(PLUS) && self.take(MINUS) {
                '-'
            } else {
                '+'
            };
            number = format!("{number}e{sign}0{}", self.digits());
        }
        number.parse().ok()
    }

    fn digits(&mut self) -> String {
        let count = self
            .text
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count();
        let (digits, rest) = self.text.split_at(count);
        self.text = rest;
        digits.iter().copied().map(char::from).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address_of(lines: &[&str]) -> Option<u16> {
        let mut ram = vec![0; usize::from(BASIC_TEXT)];
        ram[43..45].copy_from_slice(&BASIC_TEXT.to_le_bytes());
        for line in lines {
            ram.extend([0xff, 0xff, 10, 0]);
            let mut line = line.to_string();
            for (word, token) in [
                ("SYS", SYS),
                ("REM", REM),
                ("PEEK", PEEK),
                ("PRINT", 0x99),
                ("OR", 0xb0),
                ("EXP", 0xbd),
                ("+", PLUS),
                ("-", MINUS),
                ("*", TIMES),
                ("/", DIVIDE),
                ("^", POWER),
                ("π", PI),
            ] {
                line = line.replace(word, &char::from(token).to_string());
            }
            ram.extend(line.chars().map(|character| character as u8).chain([0]));
        }
        ram.resize(0x1_0000, 0);
        sys_address(&ram)
    }

    #[test]
    fn every_usual_spelling_gives_the_address() {
        for line in [
            "SYS2061",
            "SYS 2061",
            "SYS(2061)",
            " : SYS ( 02 061 ) ",
            "SYS2061:REM HELLO",
            "SYS2061,8",
            "SYS 2061 BY US",
            "SYS2061 EXTRA",
            "SYS2048+13",
            "SYS2^11+26/2",
            "SYS8*256--13",
            "SYS2.061E3",
            "SYS EXP(7.631)",
            "SYSπ*656+1",
            "SYSPEEK(43)+256*PEEK(44)+12",
        ] {
            assert_eq!(address_of(&[line]), Some(2061), "{line}");
        }
        assert_eq!(address_of(&["REM SYS1", ":", "SYS2100"]), Some(2100));
    }

    #[test]
    fn what_only_basic_can_run_gives_none() {
        for line in [
            "PRINT:SYS2061",
            "SYSA",
            "SYS",
            "SYS(2061",
            "SYS65536",
            "SYS1/0",
            "SYS1OR2",
        ] {
            assert_eq!(address_of(&[line]), None, "{line}");
        }
        assert_eq!(address_of(&[]), None);
    }
}
