//! One pilot's recent controls, as the inputs of the networks.

pub const FEATURES: usize = 32;
pub const TERMS: usize = 7;
/// A control that is held fully, in hundredths.
pub const FULL: i32 = 100;
/// The autopilot changes its controls once in this many ticks.
pub const STEP_TICKS: u32 = 4;
const KEPT: usize = 5;

/// What a network is told before it predicts one control.
pub struct Evidence {
    /// In 256ths.
    pub features: [i32; FEATURES],
    /// The network gives a factor for each of these. Their sum is the expected change.
    pub terms: [i32; TERMS],
    pub previous: i32,
}

#[derive(Clone, Default)]
pub struct History {
    /// Newest first. Clockwise is positive.
    turns: [i32; KEPT],
    thrusts: [i32; KEPT],
    /// Sums of the turns that fade fast and slowly, in 16ths: estimates of the ship's tilt.
    tilts: [i32; 2],
    /// In 16ths.
    mean_thrust: i32,
    /// The mean size of the second differences of turn and of thrust, in 16ths.
    roughness: [i32; 2],
}

impl History {
    pub fn push(&mut self, turn: i32, thrust: i32, ticks: u32) {
        for _ in 0..(ticks / STEP_TICKS).clamp(1, 16) {
            let controls = [(&mut self.turns, turn), (&mut self.thrusts, thrust)];
            for ((values, value), roughness) in controls.into_iter().zip(&mut self.roughness) {
                values.rotate_right(1);
                values[0] = value;
                *roughness += (16 * (value - 2 * values[1] + values[2]).abs() - *roughness) / 4;
            }
            self.tilts[0] += 16 * turn - self.tilts[0] / 8;
            self.tilts[1] += 16 * turn - self.tilts[1] / 48;
            self.mean_thrust += (16 * thrust - self.mean_thrust) / 16;
        }
    }

    /// 1 or -1. The networks see a flight mirrored so that its last turn is clockwise.
    pub fn side(&self) -> i32 {
        self.turns.into_iter().find(|&turn| turn != 0).map_or(1, i32::signum)
    }

    /// For the next turn, times `side`.
    pub fn before_turn(&self) -> Evidence {
        let turns = self.turns.map(|turn| turn * self.side());
        let ([a, b, c, d], [thrust_change, ..]) = (changes(turns), changes(self.thrusts));
        let tilt = self.tilts[0] * self.side() / 128;
        Evidence {
            features: self.features([log(b - c), log(c - d), log(d), log(turns[2])], turns),
            terms: [a, b, c, thrust_change, tilt, turns[0], 16],
            previous: turns[0],
        }
    }

    /// For the next thrust, which goes with `turn`.
    pub fn before_thrust(&self, turn: i32) -> Evidence {
        let (turn, turns) = (turn * self.side(), self.turns.map(|turn| turn * self.side()));
        let ([a, b, c, _], change) = (changes(self.thrusts), turn - turns[0]);
        let bend = change - (turns[0] - turns[1]);
        let own = [log(change), log(bend), 4 * turn, flag(turn.abs() == FULL)];
        Evidence {
            features: self.features(own, turns),
            terms: [a, b, c, bend / 2, turn / 2, self.thrusts[0], 16],
            previous: self.thrusts[0],
        }
    }

    fn features(&self, own: [i32; 4], turns: [i32; KEPT]) -> [i32; FEATURES] {
        let (turn, thrust) = (changes(turns), changes(self.thrusts));
        [
            own[0],
            own[1],
            own[2],
            own[3],
            4 * turns[0],
            log(turns[0]),
            log(turns[1]),
            flag(turns[0] == FULL),
            flag(turns[1].abs() == FULL),
            log(turn[0]),
            log(turn[1]),
            log(turn[2]),
            log(turn[0] - turn[1]),
            log((turn[0] - turn[1]).abs()),
            4 * turn[0],
            6 * self.thrusts[0] - 256,
            log(self.thrusts[0]) - 256,
            flag(self.thrusts[0] == 0),
            flag(self.thrusts[1] == 0),
            log(thrust[0]),
            log(thrust[1]),
            log(thrust[2]),
            log(thrust[3]),
            log(thrust[0] - thrust[1]),
            log(thrust[1] - thrust[2]),
            log((thrust[0] - thrust[1]).abs()),
            self.tilts[0] * self.side() / 12,
            self.tilts[1] * self.side() / 16,
            self.mean_thrust / 2 - 256,
            log(self.roughness[0]) - 384,
            log(self.roughness[1]) - 384,
            256,
        ]
    }
}

fn changes(values: [i32; KEPT]) -> [i32; KEPT - 1] {
    std::array::from_fn(|age| values[age] - values[age + 1])
}

fn flag(is_set: bool) -> i32 {
    256 * i32::from(is_set)
}

/// 64 log₂(1 + |value|), linear between powers of two, with the sign of `value`.
fn log(value: i32) -> i32 {
    let size = value.abs() + 1;
    let whole = size.ilog2() as i32;
    (64 * whole + ((64 * size) >> whole) - 64) * value.signum()
}
