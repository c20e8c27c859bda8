//! Greater Than, told in calls and points.

mod calls;
mod fraction;
mod one_lap;
mod picture;
mod round;
mod rules;
mod strategy;
