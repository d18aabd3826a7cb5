//! Arithmetic on weights that are kept as fixed-point logarithms to base 2.

/// The logarithm of a weight, or of odds, in 64ths of a bit.
pub(super) type Log = i32;
pub(super) const BIT: Log = 64;
/// The logarithm of no weight at all. A few of these can be added without overflow.
pub(super) const NEVER: Log = -(1 << 28);

/// 2^(i/64), times 2^30.
const POWERS: [u64; 65] = {
    let mut root: u64 = 2 << 30;
    let mut halvings = 0;
    while halvings < BIT.ilog2() {
        root = (root << 30).isqrt();
        halvings += 1;
    }
    let (mut powers, mut index) = ([1 << 30; 65], 1);
    while index < powers.len() {
        powers[index] = (powers[index - 1] * root) >> 30;
        index += 1;
    }
    powers
};

/// The logarithm of 1 + i/256.
const LOGS: [u8; 256] = {
    let (mut logs, mut index, mut log) = ([0; 256], 0, 0);
    while index < logs.len() {
        while log < 64 && POWERS[log] + POWERS[log + 1] < (256 + index as u64) << 23 {
            log += 1;
        }
        logs[index] = log as u8;
        index += 1;
    }
    logs
};

/// How much a weight gains when one that is i less, as a logarithm, is added to it.
const GAINS: [u8; 512] = {
    let (mut gains, mut index) = ([0; 512], 0);
    while index < gains.len() {
        gains[index] = (log(share(0) + share(-(index as Log))) - log(share(0))) as u8;
        index += 1;
    }
    gains
};

/// The logarithm of the sum of two weights.
#[inline]
pub(super) fn sum(a: Log, b: Log) -> Log {
    a.max(b) + Log::from(GAINS[(a.abs_diff(b) as usize).min(GAINS.len() - 1)])
}

/// A weight of about 1 or less, times 2^50.
#[inline]
pub(super) const fn share(log: Log) -> u64 {
    let shift = 2 - (log >> 6);
    let shift = if shift > 63 {
        63
    } else if shift < 0 {
        0
    } else {
        shift
    };
    POWERS[(log & 63) as usize] << 22 >> shift
}

/// The logarithm of `weight`, with 0 taken as 1.
#[inline]
pub(super) const fn log(weight: u64) -> Log {
    let zeros = (weight | 1).leading_zeros();
    (63 - zeros as Log) * BIT + LOGS[(weight << zeros >> 55) as usize & 255] as Log
}
