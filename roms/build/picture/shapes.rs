//! The pixels that shapes cover. Coordinates name the corners of pixels, and a pixel is covered if its
//! centre is.

use super::canvas::Point;

pub fn rectangle(corner: Point, width: i32, height: i32) -> impl Iterator<Item = Point> {
    let row = move |y| (corner.x..corner.x + width).map(move |x| Point { x, y });
    (corner.y..corner.y + height).flat_map(row)
}

pub fn ellipse(centre: Point, across: i32, down: i32) -> Vec<Point> {
    let corner = Point {
        x: centre.x - across,
        y: centre.y - down,
    };
    let part = |offset: i32, radius: i32| ((f64::from(offset) + 0.5) / f64::from(radius)).powi(2);
    rectangle(corner, 2 * across, 2 * down)
        .filter(|point| part(point.x - centre.x, across) + part(point.y - centre.y, down) <= 1.0)
        .collect()
}

pub fn polygon(corners: &[Point]) -> Vec<Point> {
    let heights = || corners.iter().map(|corner| corner.y);
    let mut points = Vec::new();
    for y in heights().min().unwrap_or(0)..heights().max().unwrap_or(0) {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut crossings: Vec<f64> = edges
            .filter(|(from, to)| (from.y <= y) != (to.y <= y))
            .map(|(from, to)| {
                let along = (f64::from(y - from.y) + 0.5) / f64::from(to.y - from.y);
                f64::from(from.x) + along * f64::from(to.x - from.x)
            })
            .collect();
        crossings.sort_by(f64::total_cmp);
        for span in crossings.chunks_exact(2) {
            // A centre that is on an edge counts on either side, so symmetrical shapes stay so.
            let (left, right) = (span[0] - 0.501, span[1] - 0.499);
            points.extend((left.ceil() as i32..=right.floor() as i32).map(|x| Point { x, y }));
        }
    }
    points
}

/// A shape that is the same on both sides of a vertical axis, from its half widths `step` apart.
pub fn spindle(top: Point, step: i32, half_widths: &[i32]) -> Vec<Point> {
    let side = |sign: i32| {
        (0..half_widths.len()).map(move |index| Point {
            x: top.x + sign * half_widths[index],
            y: top.y + step * index as i32,
        })
    };
    polygon(&side(1).chain(side(-1).rev()).collect::<Vec<_>>())
}

/// Straight lines from each of the pixels to the next.
pub fn path(pixels: &[Point]) -> Vec<Point> {
    let line = |ends: &[Point]| {
        let (from, to) = (ends[0], ends[1]);
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        let between = move |from: i32, to: i32, step: i32| {
            from + (f64::from((to - from) * step) / f64::from(steps)).round() as i32
        };
        (0..=steps).map(move |step| Point {
            x: between(from.x, to.x, step),
            y: between(from.y, to.y, step),
        })
    };
    pixels.windows(2).flat_map(line).collect()
}
