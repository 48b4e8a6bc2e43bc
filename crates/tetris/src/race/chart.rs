//! The standings as a bar chart, among the peers' quoted figures.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::peers::PEERS;
use super::standing::Standing;
use super::workload::Workload;

const WIDTH: i32 = 860;
const MARGIN: i32 = 20;
const HEADER: i32 = 100;
const ROW_HEIGHT: i32 = 28;
const BAR_HEIGHT: i32 = 18;
const BARS_LEFT: i32 = 210;
const LONGEST_BAR: f64 = 450.0;

const QUERY: RGBColor = RGBColor(0x4a, 0x3c, 0xb0);
const UPKEEP: RGBColor = RGBColor(0xe6, 0x9f, 0x00);
const QUOTED: RGBColor = RGBColor(0xb4, 0xb4, 0xb4);
const INK: RGBColor = RGBColor(0x20, 0x20, 0x20);
const FAINT_INK: RGBColor = RGBColor(0x66, 0x66, 0x66);

type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

struct Bar {
    name: String,
    mean: f64,
    upkeep: f64,
    caption: String,
    fill: RGBColor,
    ink: RGBColor,
}

impl Bar {
    fn measured(standing: &Standing) -> Self {
        let (mean, upkeep) = (standing.all.mean, standing.upkeep_per_query);
        let with = if upkeep > 0.0 { " with upkeep" } else { "" };
        let (total, worst) = (standing.with_upkeep(), standing.all.max);
        let mut caption = format!("{total:.1}{with} (a query at worst {worst})");
        if standing.wrong > 0 {
            caption += &format!(", {} WRONG", standing.wrong);
        }
        Self {
            name: standing.name.clone(),
            mean,
            upkeep,
            caption,
            fill: QUERY,
            ink: INK,
        }
    }

    fn total(&self) -> f64 {
        self.mean + self.upkeep
    }
}

/// An SVG file's text.
pub fn chart(standings: &[Standing], workload: &Workload) -> String {
    let quoted = PEERS.iter().map(|peer| Bar {
        name: format!("{} (quoted)", peer.name),
        mean: peer.mean,
        upkeep: 0.0,
        caption: format!("{:.1} (at worst {})", peer.mean, peer.max),
        fill: QUOTED,
        ink: FAINT_INK,
    });
    let mut bars: Vec<Bar> = standings.iter().map(Bar::measured).chain(quoted).collect();
    bars.sort_by(|a, b| a.total().total_cmp(&b.total()));

    let mut svg = String::new();
    let height = HEADER + ROW_HEIGHT * bars.len() as i32;
    let canvas = Canvas(
        SVGBackend::with_string(&mut svg, (WIDTH as u32, height as u32)).into_drawing_area(),
    );
    canvas
        .draw(&bars, &workload.summary())
        .expect("writing to a string cannot fail");
    drop(canvas);
    svg
}

struct Canvas<'a>(DrawingArea<SVGBackend<'a>, Shift>);

impl Canvas<'_> {
    fn draw(&self, bars: &[Bar], workload: &str) -> Drawn {
        self.0.fill(&WHITE)?;
        let title = "Does the piece overlap? 6502 cycles a check, on average";
        self.text(title, (MARGIN, 22), 22, INK, HPos::Left)?;
        self.text(workload, (MARGIN, 44), 15, FAINT_INK, HPos::Left)?;
        let legend = [
            (MARGIN, QUERY, "measured"),
            (MARGIN + 100, UPKEEP, "upkeep between queries"),
            (
                MARGIN + 300,
                QUOTED,
                "quoted: other games on the shipped corpus, upkeep not counted",
            ),
        ];
        for (left, colour, meaning) in legend {
            self.0.draw(&Rectangle::new(
                [(left, 62), (left + 12, 74)],
                colour.filled(),
            ))?;
            self.text(meaning, (left + 17, 68), 15, FAINT_INK, HPos::Left)?;
        }

        let longest = bars.iter().map(Bar::total).fold(1.0, f64::max);
        let x = |cycles: f64| BARS_LEFT + (cycles / longest * LONGEST_BAR).round() as i32;
        for (bar, y) in bars.iter().zip((HEADER..).step_by(ROW_HEIGHT as usize)) {
            let (top, bottom) = (y - BAR_HEIGHT / 2, y + BAR_HEIGHT / 2);
            self.text(&bar.name, (BARS_LEFT - 10, y), 16, bar.ink, HPos::Right)?;
            self.0.draw(&Rectangle::new(
                [(BARS_LEFT, top), (x(bar.total()), bottom)],
                UPKEEP.filled(),
            ))?;
            self.0.draw(&Rectangle::new(
                [(BARS_LEFT, top), (x(bar.mean), bottom)],
                bar.fill.filled(),
            ))?;
            self.text(
                &bar.caption,
                (x(bar.total()) + 8, y),
                16,
                bar.ink,
                HPos::Left,
            )?;
        }
        self.0.present()
    }

    fn text(&self, text: &str, at: (i32, i32), size: u32, ink: RGBColor, side: HPos) -> Drawn {
        let style = ("sans-serif", size).into_font().color(&ink);
        self.0.draw(&Text::new(
            text,
            at,
            style.pos(Pos::new(side, VPos::Center)),
        ))
    }
}
