//! The lower convex hull of points that arrive from left to right.

use num_integer::Integer;

const NEAR: usize = 4;

/// Of two points that are equally low, the one with the smaller `rank` counts as lower.
#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub position: u32,
    pub height: i64,
    pub rank: i32,
}

#[derive(Debug, Default)]
pub struct Hull {
    corners: Vec<Point>,
    /// For each corner but the first, the least whole slope at which it is as low as the one before. They rise.
    thresholds: Vec<i64>,
    /// The corner that was lowest last time.
    latest: usize,
}

impl Hull {
    /// Adds a point to the right of all others.
    #[inline]
    pub fn push(&mut self, point: Point) {
        while let Some(corner) = self.corners.last() {
            let rise = point.height - corner.height + i64::from(point.rank > corner.rank);
            let threshold = Integer::div_ceil(&rise, &i64::from(point.position - corner.position));
            if self.thresholds.pop_if(|earlier| *earlier >= threshold).is_none() {
                self.thresholds.push(threshold);
                break;
            }
            self.corners.pop();
        }
        self.corners.push(point);
    }

    /// The position of a point with the least `height − slope·position`.
    #[inline]
    pub fn lowest(&mut self, slope: i64) -> Option<u32> {
        let is_passed = |threshold: &i64| *threshold <= slope;
        // Slopes change slowly, so the answer is nearly always close to the one before.
        let (start, end) = (self.latest.saturating_sub(NEAR), self.latest + NEAR);
        self.latest = match self.thresholds.get(start..=end) {
            Some(near @ [first, .., last]) if is_passed(first) && !is_passed(last) => {
                start + near.iter().filter(|threshold| is_passed(threshold)).count()
            }
            _ if self.thresholds.last().is_none_or(is_passed) => self.thresholds.len(),
            _ => self.thresholds.partition_point(is_passed),
        };
        self.corners.get(self.latest).map(|corner| corner.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_point_is_found_however_the_slope_jumps() {
        let (mut random, mut hull) = (fastrand::Rng::with_seed(1), Hull::default());
        let height = |position: u32| i64::from(position).pow(2);
        (0..60).for_each(|position| hull.push(Point { position, height: height(position), rank: 0 }));
        for _ in 0..300 {
            // At an even slope no two of these points tie.
            let slope = 2 * random.i64(-5..70);
            assert_eq!(hull.lowest(slope), (0..60).min_by_key(|&it| height(it) - slope * i64::from(it)));
        }
    }
}
