//! Bounce and rolling resistance. Few contacts have either, so they are solved beside the batches.

use super::Body;
use super::Contact;
use super::batch::{Batch, LANES, Lanes};
use super::body::Motion;
use super::graph_colouring::Constraint;
use super::slots::Slots;
use super::solver::SolverBody;

/// Tiles a second. A slower collision does not rebound, so that a ball comes to rest.
const MIN_IMPACT: f64 = 0.5;

#[derive(Debug, Default)]
pub(super) struct Surfaces {
    bounces: Vec<Bounce>,
    rolls: Vec<Roll>,
    /// [`MIN_IMPACT`] in tiles a substep.
    min_impact: f64,
}

/// A batch in which some contact bounces.
#[derive(Debug)]
struct Bounce {
    batch: usize,
    restitution: Lanes,
    /// The closing speed before the contact began to push.
    impact: Lanes,
}

/// A contact that resists rolling, with a torque that grows with its load.
#[derive(Debug)]
struct Roll {
    batch: usize,
    lane: usize,
    link: Constraint,
    inverse_inertias: [f64; 2],
    arm: f64,
    impulse: f64,
}

impl Surfaces {
    pub fn load(
        &mut self,
        groups: &[[Constraint; LANES]],
        (bodies, contacts): (&Slots<Body>, &[Contact]),
        movers: &[SolverBody],
        substep: f64,
    ) {
        self.bounces.clear();
        self.rolls.clear();
        self.min_impact = MIN_IMPACT * substep;
        if bodies.iter().all(|(_, body)| body.bounce == 0.0 && body.rolling_arm == 0.0) {
            return;
        }
        let greater = |contact: &Contact, of: fn(&Body) -> f64| {
            of(&bodies[contact.body.0]).max(contact.other.map_or(0.0, |id| of(&bodies[id.0])))
        };
        for (batch, links) in groups.iter().enumerate() {
            let members = links.map(|link| &contacts[link.contact as usize]);
            let restitution = members.map(|contact| greater(contact, |body| body.bounce));
            if restitution != [0.0; LANES] {
                let impact = Lanes::from_array(members.map(|contact| contact.impact));
                self.bounces.push(Bounce { batch, restitution: restitution.into(), impact });
            }
            for (lane, (&link, contact)) in links.iter().zip(members).enumerate() {
                let arm = greater(contact, |body| body.rolling_arm);
                let is_spare = lane > 0 && link.contact == links[0].contact;
                if arm > 0.0 && !is_spare {
                    let inverse_inertias =
                        link.ends.map(|end| movers[end as usize].inverse_inertia);
                    self.rolls.push(Roll {
                        batch,
                        lane,
                        link,
                        inverse_inertias,
                        arm,
                        impulse: contact.roll,
                    });
                }
            }
        }
    }

    /// Applies the stored torques.
    pub fn warm_start(&self, steps: &mut [Motion]) {
        self.rolls.iter().for_each(|roll| roll.apply(roll.impulse, steps));
    }

    /// Notes the closing speed of each contact that does not push yet. An impact passed on by another
    /// contact shows only in a later round, so call this before each.
    pub fn note_impacts(&mut self, batches: &[Batch], steps: &[Motion]) {
        for Bounce { batch, impact, .. } in &mut self.bounces {
            let batch = &batches[*batch];
            *impact = batch.load().simd_eq(Lanes::ZERO).select(batch.closing(steps), *impact);
        }
    }

    /// After the move and the relaxation: rebounds, and resists rolling.
    pub fn finish(&mut self, batches: &mut [Batch], steps: &mut [Motion]) {
        for Bounce { batch, restitution, impact } in &mut self.bounces {
            let touches = batches[*batch].touches();
            let is_hard = touches & impact.simd_gt(Lanes::splat(self.min_impact));
            if is_hard.any() {
                batches[*batch].rebound(steps, is_hard & (*impact * *restitution));
            }
            *impact = touches.select(Lanes::ZERO, *impact);
        }
        for roll in &mut self.rolls {
            let limit = roll.arm * batches[roll.batch].load().to_array()[roll.lane];
            let [own, other] = roll.link.ends.map(|end| steps[end as usize].turn);
            let needed = roll.impulse - (own - other) / roll.inverse_inertias.iter().sum::<f64>();
            let impulse = needed.min(limit).max(-limit);
            roll.apply(impulse - roll.impulse, steps);
            roll.impulse = impulse;
        }
    }

    pub fn store(&self, groups: &[[Constraint; LANES]], contacts: &mut [Contact]) {
        for bounce in &self.bounces {
            for (link, impact) in groups[bounce.batch].iter().zip(bounce.impact.to_array()) {
                contacts[link.contact as usize].impact = impact;
            }
        }
        self.rolls.iter().for_each(|roll| contacts[roll.link.contact as usize].roll = roll.impulse);
    }
}

impl Roll {
    fn apply(&self, impulse: f64, steps: &mut [Motion]) {
        steps[self.link.ends[0] as usize].turn += impulse * self.inverse_inertias[0];
        steps[self.link.ends[1] as usize].turn -= impulse * self.inverse_inertias[1];
    }
}
