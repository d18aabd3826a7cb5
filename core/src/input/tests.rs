use embedded_graphics::prelude::Point;
use oorandom::Rand32;

use super::*;

type Sample = (Point, u8);

const A: Point = Point::new(150, 120);
const LIFTED: Sample = (Point::zero(), 0);

/// Each stroke's first and last point, once one lifted sample and 20 ms have followed.
fn strokes(samples: &[Sample]) -> Vec<(Point, Point)> {
    let (mut input, mut actions) = (InputHandler::IDLE, Vec::new());
    for &(point, pressure) in samples.iter().chain([&LIFTED]) {
        actions.extend(input.handle(Event::Touch(point, pressure), None));
        actions.extend(input.pass_time(10));
    }
    actions.extend(input.pass_time(10));
    assert_eq!(input.next_turn_ms(), None);
    let (mut held, mut strokes) = (None, Vec::new());
    for action in actions {
        match action {
            Action::Press(point, _) => assert_eq!(held.replace((point, point)), None),
            Action::Drag(point) => held.as_mut().unwrap().1 = point,
            _ => strokes.push(held.take().unwrap()),
        }
    }
    assert_eq!(held, None);
    strokes
}

fn rest(point: Point, count: usize) -> Vec<Sample> {
    vec![(point, 200); count]
}

fn shaken(point: Point, reach: u32, rng: &mut Rand32) -> Point {
    point + Point::from([(); 2].map(|()| rng.rand_range(0..2 * reach + 1) as i32 - reach as i32))
}

#[test]
fn a_tap_needs_three_samples_and_more_pressure_to_start_than_to_go_on() {
    assert_eq!(strokes(&rest(A, 1)), []);
    assert_eq!(strokes(&[(A, 35); 9]), []);
    assert_eq!(strokes(&rest(A, 3)), [(A, A)]);
    assert_eq!(strokes(&[rest(A, 3), vec![(A, 35); 5], rest(A, 3)].concat()), [(A, A)]);
    assert_eq!(strokes(&[(A, 200), LIFTED, (A, 90), LIFTED, (A, 200), (A, 200)]), [(A, A)]);
}

#[test]
fn two_quick_taps_stay_two() {
    let b = A + Point::new(40, 0);
    assert_eq!(strokes(&[rest(A, 3), vec![LIFTED], rest(b, 3)].concat()), [(A, A), (b, b)]);
    assert_eq!(strokes(&[rest(A, 3), vec![LIFTED; 2], rest(A, 3)].concat()), [(A, A); 2]);
}

#[test]
fn one_bad_sample_anywhere_leaves_a_stroke_of_any_speed_unchanged() {
    for speed in [0, 2, 5, 13, 30, 100] {
        let end = A + Point::new(6 * speed, 0);
        let path = (1..6).map(|step| (A + Point::new(step * speed, 0), 200)).collect();
        let clean = [rest(A, 3), path, rest(end, 3)].concat();
        assert_eq!(strokes(&clean[2..]), [(A, end)], "speed {speed}");
        for index in 0..=clean.len() {
            for offset in [(100, 0), (-100, 0), (0, 100), (-70, -70)] {
                for pressure in [0, 30, 60, 200] {
                    let mut samples = clean.clone();
                    samples
                        .insert(index, (clean[index.min(clean.len() - 1)].0 + Point::from(offset), pressure));
                    assert_eq!(strokes(&samples), [(A, end)], "{samples:?}");
                }
            }
        }
    }
}

#[test]
fn a_steady_drag_keeps_its_last_sample() {
    let samples: Vec<_> = (0..5).map(|step| (A + Point::new(0, 13 * step), 200)).collect();
    assert_eq!(strokes(&samples), [(A, samples[4].0)]);
}

#[test]
fn jitter_never_moves_a_press() {
    let mut rng = Rand32::new(1);
    for _ in 0..3000 {
        let mut samples: Vec<_> = (0..rng.rand_range(4..30)).map(|_| (shaken(A, 3, &mut rng), 200)).collect();
        let bad = rng.rand_range(0..samples.len() as u32) as usize;
        samples[bad] = (A + Point::new(100, 0), [0, 60, 200][rng.rand_range(0..3) as usize]);
        let found = strokes(&samples);
        assert!(
            matches!(found[..], [(start, end)] if start == end && distance(start, A) <= 3),
            "{samples:?}"
        );
    }
}

#[test]
fn any_samples_give_paired_actions() {
    let mut rng = Rand32::new(2);
    let mut sample = |_| (Point::new(rng.rand_i32(), rng.rand_i32() >> 24), rng.rand_range(0..100) as u8);
    assert!(strokes(&(0..20_000).map(&mut sample).collect::<Vec<_>>()).len() > 100);
}

const TARGETS: [Point; 3] = [Point::new(26, 26), Point::new(293, 26), Point::new(26, 213)];

#[test]
fn calibration_covers_every_orientation_and_scale() {
    let mut rng = Rand32::new(3);
    for round in 0..800 {
        let gain = Point::from([(); 2].map(|()| rng.rand_range(1..13) as i32));
        let origin = shaken(Point::new(100, 100), 100, &mut rng);
        let read = |pixel: Point| {
            let flip = |value: i32, bit: i32| if round & bit == 0 { value } else { 4095 - value };
            let Point { x, y } = origin + pixel.component_mul(gain);
            Point::from(if round & 4 == 0 { (flip(x, 1), flip(y, 2)) } else { (flip(y, 2), flip(x, 1)) })
        };
        let calibration = Calibration::new(TARGETS.map(read), TARGETS).unwrap();
        assert_eq!(Calibration::from_bytes(calibration.to_bytes()), Some(calibration));
        let pixel = shaken(Point::new(160, 120), 120, &mut rng);
        assert_eq!(calibration.apply(read(pixel)), pixel);
    }
}

#[test]
fn useless_calibrations_are_refused_and_no_reading_overflows() {
    let (min, max) = (i32::MIN, i32::MAX);
    let bad = [[(9, 9); 3], [(0, 0), (200, 200), (100, 103)], [(0, 0), (30, 0), (0, 30)], [(min, max); 3]];
    for readings in bad {
        assert_eq!(Calibration::new(readings.map(Point::from), TARGETS), None);
    }
    assert_eq!([0, 255].map(|byte| Calibration::from_bytes([byte; Calibration::BYTES])), [None; 2]);
    let mut rng = Rand32::new(4);
    let random = (0..200_000).map(|_| core::array::from_fn(|_| rng.rand_u32() as u8));
    let accepted: Vec<_> = random.filter_map(Calibration::from_bytes).collect();
    assert!(!accepted.is_empty());
    for calibration in accepted {
        for reading in [(min, min), (min, max), (max, min), (max, max)] {
            assert!(distance(calibration.apply(reading.into()), Point::zero()) < 150_000);
        }
    }
}
