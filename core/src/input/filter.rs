//! Turns a resistive screen's noisy samples into clean strokes. Distances are panel pixels.

use embedded_graphics::prelude::Point;

use super::{Action, Actions, PointerButton};

/// The pressure that starts a stroke.
const PRESS_PRESSURE: u8 = 50;
/// The pressure that keeps one going.
const KEEP_PRESSURE: u8 = 25;
/// One light sample is a drop-out, unless no firm one follows within this time.
const LIFT_MS: u32 = 20;
/// How far apart two samples of a resting pen may be.
const JITTER: i32 = 6;
/// A longer step than this is believed only if other samples bear it out.
const JUMP: i32 = 48;
const LONG_HOLD_MS: u32 = 8000;
/// How far a finger may roll in a long hold.
const LONG_HOLD_DRIFT: i32 = 16;

/// The distance along the axis on which it is greater.
pub(crate) fn distance(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

/// Never outside the box around any two of the samples, however wild the third.
fn median(&[a, b, c]: &[Point; 3]) -> Point {
    let middle = |a: i32, b: i32, c: i32| a.min(b).max(a.max(b).min(c));
    Point::new(middle(a.x, b.x, c.x), middle(a.y, b.y, c.y))
}

/// How far three samples are from a steady motion.
fn swerve(&[a, b, c]: &[Point; 3]) -> i32 {
    distance(b - a, c - b)
}

/// Where the pen came down, from its first three samples.
fn landing(samples: &[Point; 3]) -> Point {
    let [a, b, c] = *samples;
    if distance(b, c) <= JITTER && distance(a, b) > JITTER {
        b
    } else if distance(a, b).min(distance(a, c)).min(swerve(samples)) <= JUMP {
        a
    } else if distance(b, c) <= JUMP {
        b
    } else {
        median(samples)
    }
}

/// A stroke whose press has been reported.
#[derive(Clone, Copy, Debug)]
struct Contact {
    start: Point,
    /// The last median, and its distance from the one before.
    position: Point,
    speed: i32,
    /// It has left its start by more than jitter.
    is_moving: bool,
    /// The time left of a long hold, while it may still be one.
    hold_ms: Option<u32>,
}

impl Contact {
    fn new(start: Point) -> Self {
        Self { start, position: start, speed: 0, is_moving: false, hold_ms: Some(LONG_HOLD_MS) }
    }

    fn move_to(&mut self, point: Point, actions: &mut Actions) {
        let travel = distance(self.start, point);
        self.speed = distance(self.position, point);
        self.position = point;
        self.is_moving |= travel > JITTER;
        self.hold_ms = self.hold_ms.filter(|_| travel <= LONG_HOLD_DRIFT);
        if self.is_moving && self.speed > 0 {
            _ = actions.push(Action::Drag(point));
        }
    }

    /// Whether a pen that shows up at `point` with `speed` after a drop-out can have stayed down.
    fn reaches(&self, point: Point, speed: i32) -> bool {
        distance(self.position, point) <= 4 * speed.max(self.speed) + 2 * JITTER
    }
}

/// Its points are at most `FARTHEST` from zero, so no sum overflows.
#[derive(Clone, Debug)]
pub(super) struct TouchFilter {
    /// The newest is last.
    samples: [Point; 3],
    /// How many came since the landing or the last drop-out, counting to 4.
    fresh: u8,
    contact: Option<Contact>,
    /// After a light sample, the time until it counts as a lift.
    lift_ms: Option<u32>,
}

impl TouchFilter {
    pub const IDLE: Self = Self { samples: [Point::zero(); 3], fresh: 0, contact: None, lift_ms: None };

    pub fn sample(&mut self, point: Point, pressure: u8, actions: &mut Actions) {
        let is_touched = self.contact.is_some() || self.fresh > 0;
        if pressure < if is_touched { KEEP_PRESSURE } else { PRESS_PRESSURE } {
            if self.lift_ms.is_some() {
                self.lift(actions);
            } else if is_touched {
                self.lift_ms = Some(LIFT_MS);
            }
            return;
        }
        if self.lift_ms.take().is_some() && self.fresh >= 3 {
            self.fresh = 0;
        }
        self.samples = [self.samples[1], self.samples[2], point];
        self.fresh = (self.fresh + 1).min(4);
        if self.fresh == 3 {
            self.land(actions);
        }
        if let (3.., Some(contact)) = (self.fresh, &mut self.contact) {
            contact.move_to(median(&self.samples), actions);
        }
    }

    pub fn pass_time(&mut self, ms: u32, actions: &mut Actions) {
        self.lift_ms = self.lift_ms.map(|left| left.saturating_sub(ms));
        if self.lift_ms == Some(0) {
            self.lift(actions);
        }
        if let Some(Contact { hold_ms: Some(left), .. }) = &mut self.contact {
            *left = left.saturating_sub(ms);
        }
    }

    pub fn is_pressed(&self) -> bool {
        self.contact.is_some()
    }

    /// True once for each touch that is held still for long.
    pub fn take_long_hold(&mut self) -> bool {
        self.contact.as_mut().and_then(|contact| contact.hold_ms.take_if(|left| *left == 0)).is_some()
    }

    pub fn next_turn_ms(&self) -> Option<u32> {
        self.lift_ms.or(self.contact.and_then(|contact| contact.hold_ms))
    }

    /// Starts a stroke, unless these samples carry one on after a drop-out.
    fn land(&mut self, actions: &mut Actions) {
        let [a, b, c] = self.samples;
        let (start, speed) = (landing(&self.samples), distance(a, b).min(distance(b, c)).min(distance(a, c)));
        match self.contact {
            Some(contact) if contact.reaches(start, speed) => return,
            Some(_) => _ = actions.push(Action::Release),
            None => {}
        }
        self.contact = Some(Contact::new(start));
        _ = actions.push(Action::Press(start, PointerButton::Primary));
    }

    fn lift(&mut self, actions: &mut Actions) {
        self.lift_ms = None;
        let (samples, fresh) = (&self.samples, core::mem::take(&mut self.fresh));
        let Some(contact) = &mut self.contact else { return };
        // The median is one sample behind. The last is the least sure, so it must fit the motion.
        let [_, before, last] = *samples;
        let step = distance(before, last);
        let fits = match fresh {
            3.. => step <= JUMP && swerve(samples) <= JITTER,
            2 => step <= contact.speed.min(JUMP) + JITTER && contact.reaches(last, 0),
            _ => false,
        };
        if fits && (contact.is_moving || step > JITTER) {
            contact.move_to(last, actions);
        }
        self.contact = None;
        _ = actions.push(Action::Release);
    }
}
