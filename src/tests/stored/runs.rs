//! Flies a stored fight of an expedition again.

use std::fmt::Write;

use super::assert_keeps_every_value;
use crate::expedition::{Encounter, Run, Service, ShopItem};
use crate::level::Level;
use crate::sim::Inputs;

/// Flies a cavern, and returns the run after it and a log of each enemy and every 600th checksum.
fn fight(run: Run, cavern: &Level, inputs: &Inputs) -> (Run, String) {
    let (mut encounter, mut sim) = Encounter::begin(run, cavern);
    let (mut log, mut seen) = (String::new(), Vec::new());
    for held in inputs.ticks() {
        encounter.step(&mut sim, held);
        for raider in encounter.swarm.iter().flat_map(|swarm| &swarm.raiders) {
            if !seen.contains(&raider.tag) {
                seen.push(raider.tag);
                let (name, _) = encounter
                    .run
                    .edition
                    .pools()
                    .enemies
                    .iter()
                    .find(|it| std::ptr::eq(it.1, raider.kind))
                    .unwrap();
                writeln!(log, "{}: {name} with {} armour", sim.tick(), raider.whole).unwrap();
            }
        }
        if sim.tick().is_multiple_of(600) {
            writeln!(log, "{}: {:016x}", sim.tick(), sim.checksum()).unwrap();
        }
    }
    (encounter.current_run(&sim), log)
}

fn shop(run: &Run) -> String {
    let stock = run.stock().map(|it| format!("{} {}", it.id, run.price(ShopItem::Upgrade(it))));
    let services = [Service::Hull, Service::Defence, Service::Ship, Service::Restock];
    let services = services.map(|service| run.price(ShopItem::Service(service)));
    format!("shop: {}; services {services:?}\n", stock.collect::<Vec<_>>().join(", "))
}

#[track_caller]
pub fn assert_same_fight(stored: &toml::Table, cavern: &Level) {
    let inputs = Inputs::parse(stored["inputs"].as_str().unwrap()).unwrap();
    let (mut run, mut log) = fight(stored["before"].clone().try_into().unwrap(), cavern, &inputs);
    let after = run.clone();

    log += &shop(&run);
    run.ore = 1000;
    run.buy(ShopItem::Service(Service::Restock)).unwrap();
    assert_eq!(log + &shop(&run), stored["log"].as_str().unwrap());
    assert_keeps_every_value(stored["after"].as_table().unwrap().clone(), after);
}
