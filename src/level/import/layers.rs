//! Chooses which of a map's layers are rock.

use super::map::{Content, Layer, Map, Marker};
use super::notes::{listing, on_one_line, slip};
use super::vocabulary::{self, Class};
use crate::i18n::Message;
use crate::terrain::Tile;

/// How strongly a layer says that it is rock, the strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// Its class is one of our kinds of rock.
    Material,
    Collision,
    IntGrid,
    Plain,
    Foreground,
    Decoration,
    Hidden,
    /// Shapes that nothing is said of.
    Shapes,
    None,
}

/// What the layer's class makes of its tiles. An IntGrid value's name is its class, and so is that of
/// a layer named for a liquid.
pub fn class_of(layer: &Layer) -> Option<Class> {
    let name = layer.names.last()?;
    let is_liquid =
        |liquid: &String| layer.content == Content::Value || *liquid == vocabulary::plain(name);
    let liquid = vocabulary::liquid_in(name).filter(is_liquid);
    Class::painted(&layer.class).or_else(|| Class::painted(&liquid?))
}

/// Whether `marker` is a shape that stands for none of our objects, and may be solid.
pub fn is_bare_shape(marker: &Marker) -> bool {
    let is_passable = |word: &String| vocabulary::is_passable(word) || vocabulary::is_player(word);
    vocabulary::collision_of(&marker.properties) != Some(false)
        && ![&marker.class, &marker.name].into_iter().any(is_passable)
        && !marker.shape.is_point()
        && marker.text.is_empty()
        && super::objects::class_of(marker).is_none()
}

pub fn can_be_rock(layer: &Layer) -> bool {
    !layer.runs.is_empty() || layer.markers.iter().any(is_bare_shape)
}

fn is_never_rock(layer: &Layer) -> bool {
    let is_passable = layer.names.last().is_some_and(|name| vocabulary::is_passable(name));
    match class_of(layer) {
        Some(class) => matches!(class, Class::Tile(Tile::Air) | Class::Object(_)),
        None => is_passable && layer.collides != Some(true),
    }
}

/// What the layer says of collision, by its properties, its class or its names.
fn collides(layer: &Layer) -> Option<bool> {
    let names = [&layer.class].into_iter().chain(layer.names.iter().rev());
    layer.collides.or_else(|| names.into_iter().find_map(|name| vocabulary::collision_in(name)))
}

pub fn claim(layer: &Layer) -> Claim {
    let says = |test: fn(&str) -> bool| test(&layer.class) || layer.names.iter().any(|it| test(it));
    let is_decoration = says(vocabulary::is_decoration) || layer.content == Content::Art;
    match collides(layer) {
        _ if !can_be_rock(layer) || is_never_rock(layer) => Claim::None,
        _ if class_of(layer).is_some() && !layer.is_hidden && layer.content != Content::Value => {
            Claim::Material
        }
        Some(true) if layer.content == Content::Art => Claim::Decoration,
        Some(true) if layer.content == Content::Value && is_decoration => Claim::Decoration,
        Some(true) => Claim::Collision,
        Some(false) => Claim::None,
        None if layer.has_parallax => Claim::None,
        None if layer.content == Content::Objects => match says(vocabulary::is_ground) {
            true if !layer.is_hidden => Claim::Plain,
            _ if is_decoration => Claim::None,
            _ => Claim::Shapes,
        },
        None if layer.content == Content::Value && !is_decoration => Claim::IntGrid,
        None if layer.is_hidden => Claim::Hidden,
        None if is_decoration || layer.is_translucent && !says(vocabulary::is_ground) => {
            Claim::Decoration
        }
        None if says(vocabulary::is_foreground) => Claim::Foreground,
        None => Claim::Plain,
    }
}

/// For each layer, whether it has a material, or the strongest claim of the others. A weak claim
/// counts only in a map that has no other rock.
pub fn by_claim(map: &Map) -> Vec<bool> {
    let claims: Vec<_> = map.layers.iter().map(claim).collect();
    let is_rock = |it: &Marker| matches!(super::objects::class_of(it), Some(Class::Tile(_)));
    let has_rock = claims.contains(&Claim::Material)
        || map.layers.iter().any(|it| !it.is_hidden && it.markers.iter().any(is_rock));
    let weakest = match map.layers.iter().any(|layer| layer.content == Content::Tiles) {
        _ if has_rock => Claim::Plain,
        true => Claim::Hidden,
        false => Claim::Shapes,
    };
    let best = claims.iter().filter(|&&it| it != Claim::Material && it <= weakest).min();
    // A foreground that has more than all the ordinary layers is the level itself.
    let tiles = |wanted| {
        let layers = map.layers.iter().zip(&claims).filter(|it| *it.1 == wanted);
        layers.flat_map(|it| &it.0.runs).map(|run| i64::from(run.length)).sum::<i64>()
    };
    let has_foreground =
        best == Some(&Claim::Plain) && tiles(Claim::Foreground) > tiles(Claim::Plain);
    let is_rock = |claim: &Claim| {
        *claim == Claim::Material
            || Some(claim) == best
            || *claim == Claim::Foreground && has_foreground
    };
    claims.iter().map(is_rock).collect()
}

/// For each layer, whether one of `names` is its name, its path, or the name of one of its groups.
pub fn by_name(map: &Map, names: &[String]) -> Result<Vec<bool>, Message> {
    let mut chosen = vec![false; map.layers.len()];
    for name in names {
        let matches = |is_same: fn(&str, &str) -> bool| -> Vec<usize> {
            let is_named =
                |layer: &Layer| match layer.names.iter().rposition(|it| is_same(it, name)) {
                    Some(place) => place + 1 == layer.names.len() || !is_never_rock(layer),
                    None => is_same(&layer.path(), name),
                };
            (0..map.layers.len()).filter(|&index| is_named(&map.layers[index])).collect()
        };
        let mut found = matches(|a, b| a == b);
        if found.is_empty() {
            found = matches(|a, b| a.trim().to_lowercase() == b.trim().to_lowercase());
        }
        if found.is_empty() {
            let known = map.layers.iter().flat_map(|layer| &layer.names).map(String::as_str);
            let all = || listing("import-no-such-layer", map.layers.iter().map(Layer::path));
            let all = || all().map(|message| message.with("name", on_one_line(name)));
            let cause = slip(name, &known.collect::<Vec<_>>()).or_else(all);
            return Err(cause.unwrap_or("import-no-tile-layer".into()));
        }
        found.into_iter().for_each(|index| chosen[index] = true);
    }
    Ok(chosen)
}
