//! Runs a blaster's three patterns together.

use std::sync::Arc;

use super::{Instruction, Pair, Pattern, PatternError, Role, Shot};
use crate::determinism::digest::digest;
use crate::level::tuning::blaster;

/// The three patterns of a blaster. Clones share them. The default does nothing.
#[derive(Clone, Debug, Default)]
pub struct Program(Arc<[Pattern; 3]>);

impl Program {
    pub fn parse(spawn: &str, rotation: &str, speed: &str) -> Result<Self, (Role, PatternError)> {
        let parse = |text, role| Pattern::parse(text, role).map_err(|error| (role, error));
        Ok(Self(Arc::new([
            parse(spawn, Role::Spawn)?,
            parse(rotation, Role::Rotation)?,
            parse(speed, Role::Speed)?,
        ])))
    }
}

/// A shot as it leaves the barrel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// Milliseconds from the start.
    pub at: u64,
    pub shot: Shot,
    /// Degrees.
    pub facing: f64,
    pub speed: f64,
}

/// A position in a pattern: the next step, and the millisecond at which it is due.
#[derive(Clone, Copy, Debug, Default)]
struct Cursor {
    number: u64,
    due: u64,
    instruction: Option<Instruction>,
    /// How many spawn periods had ended at the last `sync`. Each `sync` waits for a new end.
    synced: u64,
}

/// A running program. It has no position, so anything can carry one.
#[derive(Clone, Debug)]
pub struct Emitter {
    program: Program,
    /// By role.
    cursors: [Cursor; 3],
    /// Degrees, from 0 to 360.
    pub facing: f64,
    speed: f64,
}

digest!(struct Cursor { number, due, instruction, synced });
// The level fixes the program.
digest!(struct Emitter { cursors, facing, speed } except { program });

impl Emitter {
    /// Patterns repeat, so the initial speed is the last one in the speed pattern.
    pub fn new(program: Program, facing: f64) -> Self {
        let speed =
            program.0[Role::Speed as usize].pairs.iter().rev().find_map(|pair| match pair {
                Pair::Step { instruction: Instruction::Speed(speed), .. } => Some(*speed),
                _ => None,
            });
        let mut emitter = Self {
            program,
            cursors: Default::default(),
            facing: facing.rem_euclid(360.0),
            speed: speed.unwrap_or(blaster::SPEED),
        };
        for role in [Role::Spawn, Role::Rotation, Role::Speed] {
            emitter.advance(role);
        }
        emitter
    }

    /// Runs on to the next shot, or to the end of millisecond `until` if that comes first.
    pub fn next_round(&mut self, until: u64) -> Option<Round> {
        loop {
            // Steps due in the same millisecond run in this order.
            let roles = [Role::Rotation, Role::Speed, Role::Spawn].into_iter();
            let role = roles.min_by_key(|&role| self.cursors[role as usize].due)?;
            let Cursor { due, instruction, .. } = self.cursors[role as usize];
            let instruction = instruction.filter(|_| due <= until)?;
            self.advance(role);
            match instruction {
                Instruction::Fire(shot) => {
                    return Some(Round { at: due, shot, facing: self.facing, speed: self.speed });
                }
                Instruction::Turn(degrees) => {
                    self.facing = (self.facing + degrees).rem_euclid(360.0)
                }
                Instruction::Speed(speed) => self.speed = speed,
                Instruction::Delay | Instruction::Sync => {}
            }
        }
    }

    fn advance(&mut self, role: Role) {
        let (patterns, cursor) = (&self.program.0, &mut self.cursors[role as usize]);
        let Some((wait, instruction)) = patterns[role as usize].step(cursor.number) else {
            cursor.due = u64::MAX;
            return;
        };
        cursor.number += 1;
        cursor.instruction = Some(instruction);
        cursor.due = cursor.due.saturating_add(wait.into());
        if instruction == Instruction::Sync {
            let period = patterns[Role::Spawn as usize].period;
            cursor.synced = cursor.due.div_ceil(period).max(cursor.synced + 1);
            cursor.due = cursor.synced.saturating_mul(period);
        }
    }
}
