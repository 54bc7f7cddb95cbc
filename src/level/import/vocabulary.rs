//! What the words in a map mean: our own classes, and those that other games' authors use.

use std::sync::LazyLock;

use super::map::Properties;
use crate::level::{ObjectKind, Placement};
use crate::terrain::Tile;

const TILES: [(&str, Tile); 9] = [
    ("rock", Tile::Rock),
    ("air", Tile::Air),
    ("bottom-left", Tile::BottomLeft),
    ("bottom-right", Tile::BottomRight),
    ("top-right", Tile::TopRight),
    ("top-left", Tile::TopLeft),
    ("metal", Tile::Metal),
    ("ice", Tile::Ice),
    ("crumbling", Tile::Crumbling),
];

// Each of these lists holds the beginnings of words.
const COLLISION: &str = "collis collid colis kollis solid blocked blocking blocker hitbox impassable \
    unwalkable nowalk physics";
const NO_COLLISION: &str = "nocoll noncoll nonsolid walkable passable";
const GROUND: &str = "wall ground platform terrain floor block brick pipe obstacle dirt stone rock";
const FLOOR: &str = "floor ground grass sand path road";
const FOREGROUND: &str = "foreground fg front";
const DECORATION: &str = "bg back sky parallax deco detail shadow over fringe cloud lights lighting color colour prop \
    coin item collectible pickup fog above foliage plant flower";
const PASSABLE: &str = "ladder rope vine door empty air acid spike hazard water lava enem npc player spawn checkpoint sensor trigger";
const PLAYER: [&str; 7] =
    ["player", "player1", "hero", "spawn", "spawnpoint", "playerstart", "playerspawn"];

/// What a class stands for.
#[derive(Clone, Copy)]
pub enum Class {
    Tile(Tile),
    Object(&'static ObjectKind),
}

/// Each class of object. Where two kinds share a word, the one that is placed on tiles has it.
static OBJECTS: LazyLock<Vec<(&str, ObjectKind)>> = LazyLock::new(|| {
    use ObjectKind::{Body, Errand, Goal, Rock, Rule};
    let mut kinds = ObjectKind::varieties();
    kinds.retain(|kind| !matches!(kind, Rock(_)));
    kinds.sort_by_key(|kind| kind.placement() == Placement::Points);
    // These kinds' varieties have words such as `box` and `land`, which other games use otherwise.
    let has_own_word = |kind: &&_| !matches!(kind, Body(_) | Errand(_) | Goal(_) | Rule(_));
    let varieties = kinds.iter().filter(has_own_word).map(|kind| (kind.variety(), kind.clone()));
    varieties.chain(kinds.iter().map(|kind| (kind.table(), kind.clone()))).collect()
});

impl Class {
    pub fn named(word: &str) -> Option<Self> {
        let word = plain(word);
        let is = |known: &str| known.bytes().filter(|&byte| byte != b'-').eq(word.bytes());
        let tile = TILES.iter().find(|(known, _)| is(known)).map(|&(_, tile)| Self::Tile(tile));
        tile.or_else(|| OBJECTS.iter().find(|it| is(it.0)).map(|(_, kind)| Self::Object(kind)))
    }

    /// As [`Self::named`], for what is painted on a grid, which cannot have an outline or two ends.
    pub fn painted(word: &str) -> Option<Self> {
        let has_points = |it: &_| matches!(it, Self::Object(kind) if kind.placement() == Placement::Points && !matches!(kind, ObjectKind::Ring(_)));
        Self::named(word).filter(|class| !has_points(class))
    }

    pub fn words() -> Vec<&'static str> {
        TILES.iter().map(|it| it.0).chain(OBJECTS.iter().map(|it| it.0)).collect()
    }
}

/// `word` with no case and no punctuation, so that `Fuel_can`, `FuelCan` and `fuel-can` are one.
pub fn plain(word: &str) -> String {
    word.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The words of a name such as `farHills_2`, in lower case.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        spaced.extend((letter.is_uppercase() && last.is_lowercase()).then_some(' '));
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

fn mentions(name: &str, list: &str) -> bool {
    words(name).iter().any(|word| list.split(' ').any(|start| word.starts_with(start)))
}

/// Whether `name` says that something collides, or that it does not.
pub fn collision_in(name: &str) -> Option<bool> {
    let is_denied = words(name).iter().any(|word| ["no", "non", "not"].contains(&word.as_str()));
    if mentions(name, NO_COLLISION) {
        return Some(is_denied);
    }
    // A `solid background` is only of one colour.
    if is_decoration(name) && !plain(name).contains("colli") {
        return None;
    }
    (mentions(name, COLLISION) || plain(name).contains("collision")).then_some(!is_denied)
}

/// What a property such as `collides = true` or `type = collision` says.
pub fn collision_by((key, value): &(String, String)) -> Option<bool> {
    match (collision_in(key), plain(value).as_str()) {
        (Some(meaning), "true" | "1" | "yes") => Some(meaning),
        (Some(meaning), "false" | "0" | "no") => Some(!meaning),
        _ => collision_in(value).filter(|_| ["type", "class", "kind"].contains(&&*plain(key))),
    }
}

pub fn collision_of(properties: &Properties) -> Option<bool> {
    properties.0.iter().rev().find_map(collision_by)
}

pub fn is_ground(name: &str) -> bool {
    mentions(name, GROUND) && !is_decoration(name)
}

/// Whether `name` is one word for ground, such as `walls`, and not `wall-torch`.
pub fn is_just_ground(name: &str) -> bool {
    GROUND.split(' ').any(|word| word == plain(name).trim_end_matches('s'))
}

/// Whether `name` is what a game that is seen from above calls the space to walk in.
pub fn is_floor(name: &str) -> bool {
    mentions(name, FLOOR)
}

pub fn is_foreground(name: &str) -> bool {
    mentions(name, FOREGROUND)
}

pub fn is_decoration(name: &str) -> bool {
    mentions(name, DECORATION) || ["deco", "background"].iter().any(|it| plain(name).contains(it))
}

pub fn is_passable(name: &str) -> bool {
    mentions(name, PASSABLE) && !mentions(name, GROUND)
}

/// The liquid that is a word of `name`, as in `deep_water`.
pub fn liquid_in(name: &str) -> Option<String> {
    words(name).into_iter().find(|word| ["water", "lava"].contains(&word.as_str()))
}

pub fn is_player(name: &str) -> bool {
    PLAYER.contains(&plain(name).as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_says_whether_it_collides() {
        for name in ["Collisions", "tile_collider2", "wallCollision", "SOLID", "non-walkable"] {
            assert_eq!(collision_in(name), Some(true), "{name}");
        }
        for name in ["no collision", "NoCollide", "non-solid", "walkable"] {
            assert_eq!(collision_in(name), Some(false), "{name}");
        }
        assert_eq!(
            ["collectibles", "Blocks", "college", "Solid color"].map(collision_in),
            [None; 4]
        );
    }
}
