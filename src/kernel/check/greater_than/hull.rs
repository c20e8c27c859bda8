//! The lower convex hull of points that arrive from left to right.

use num_integer::Integer;

/// Of two points that are equally low, the one with the smaller `rank` counts as lower.
#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub position: u32,
    pub height: i64,
    pub rank: i64,
}

#[derive(Debug, Default)]
pub struct Hull {
    corners: Vec<Point>,
    /// For each corner but the first, the least whole slope at which it is as low as the one before. They rise.
    thresholds: Vec<i64>,
}

impl Hull {
    /// Adds a point to the right of all others.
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
    pub fn lowest(&self, slope: i64) -> Option<u32> {
        let passed = self.thresholds.partition_point(|&threshold| threshold <= slope);
        self.corners.get(passed).map(|corner| corner.position)
    }
}
