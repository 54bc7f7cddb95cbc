//! PNG pictures.

use std::f64::consts::PI;

use png::ColorType;

use super::import;

fn png<const N: usize>([width, height]: [u32; 2], pixel: impl Fn(f64, f64) -> [u8; N]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(
        [ColorType::Grayscale, ColorType::GrayscaleAlpha, ColorType::Rgb, ColorType::Rgba][N - 1],
    );
    let pixels =
        (0..width * height).flat_map(|index| pixel((index % width).into(), (index / width).into()));
    encoder.write_header().unwrap().write_image_data(&pixels.collect::<Vec<_>>()).unwrap();
    bytes
}

const CAVE: [&str; 6] = [
    "################",
    "#.....##.......#",
    "#..............#",
    "#..............#",
    "#..........#...#",
    "################",
];

#[test]
fn a_dark_or_opaque_pixel_is_a_tile_even_when_enlarged() {
    let is_rock = |x: f64, y: f64| CAVE[y as usize].as_bytes()[x as usize] == b'#';
    let pictures = [
        png([16, 6], |x, y| [if is_rock(x, y) { 0 } else { 255 }]),
        png([16, 6], |x, y| if is_rock(x, y) { [150, 140, 120] } else { [200, 230, 255] }),
        png([16, 6], |x, y| if is_rock(x, y) { [255; 4] } else { [0; 4] }),
        png([16, 6], |x, y| [if is_rock(x, y) { 0 } else { 255 }, 255]),
        png([16, 6], |x, y| [0, if is_rock(x, y) { 100 } else { 0 }]),
        png([16, 6], |x, y| [if is_rock(x, y) { 0 } else { 255 }, if x == 0.0 { 0 } else { 255 }]),
        png([512, 192], |x, y| [if is_rock(x / 32.0, y / 32.0) { 0 } else { 255 }]),
    ];
    for picture in pictures {
        assert_eq!(import("a.png", picture, &[]).unwrap().rows, CAVE);
    }
}

/// A ring round an island, drawn with a thin pen on speckled paper, in light that fades to the right.
fn photograph() -> Vec<u8> {
    png([600, 400], |x, y| {
        let radius = libm::hypot(x - 300.0, y - 200.0);
        let is_ink =
            (radius - 180.0).abs() < 1.0 || radius < 40.0 || x % 97.0 == 0.0 && y % 89.0 == 0.0;
        [((if is_ink { 70.0 } else { 240.0 }) * (1.0 - x / 900.0) + (x * 7.0 + y * 13.0) % 9.0)
            as u8]
    })
}

#[test]
fn a_photograph_of_an_outline_becomes_the_cave_inside_it() {
    // Five pixels are a tile, and the pen's line is thickened.
    let air = PI * (35.3 * 35.3 - 8.0 * 8.0);
    let level = import("a.png", photograph(), &[]).unwrap();
    let tiles = level.rows.concat().matches('.').count() as f64;
    assert!((tiles / air - 1.0).abs() < 0.04 && level.rows.concat().contains('J'), "{tiles}");
    let level = import("a.png", photograph(), &["--smooth"]).unwrap();
    assert!(((120.0 * 80.0 - level.polygon_area()) / air - 1.0).abs() < 0.03);
    assert_eq!(import("a.png", photograph(), &["--width", "60"]).unwrap().rows.len(), 40);
}

#[test]
fn a_frame_round_the_page_is_no_part_of_the_cave() {
    let is_ink = |x: f64, y: f64| {
        (x - 300.0).abs().max((y - 200.0).abs() + 100.0) == 290.0
            || [170.0, 430.0]
                .iter()
                .any(|middle| (libm::hypot(x - middle, y - 200.0) - 110.0).abs() < 0.6)
    };
    let level =
        import("a.png", png([600, 400], |x, y| [if is_ink(x, y) { 0 } else { 255 }]), &[]).unwrap();
    assert_eq!([10, 34, 60, 86].map(|x| level.rows[30].as_bytes()[x]), *b"#.#.");
}

#[test]
fn a_picture_that_cannot_be_used_says_why() {
    let mut huge = Vec::new();
    drop(png::Encoder::new(&mut huge, 60_000, 60_000).write_header());
    let cases = [
        (huge, "more pixels than the limit"),
        (vec![0xFF, 0xD8, 0xFF, 0xE0], "save it as a PNG"),
        (photograph()[..5000].to_vec(), "cannot be read"),
        (png([40, 40], |_, _| [0]), "too little open air"),
    ];
    for (picture, cause) in cases {
        let refusal = import("a.png", picture, &[]).err().unwrap();
        assert!(refusal.contains(cause), "no {cause} in {refusal}");
    }
}
