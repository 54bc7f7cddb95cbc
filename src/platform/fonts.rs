//! Finds installed fonts.

use skrifa::MetadataProvider;

pub struct Font {
    pub name: String,
    /// A font file, and the index of the face in it.
    pub bytes: Vec<u8>,
    pub index: u32,
}

/// Up to `most` fonts that together cover `letters`, plain sans-serif ones first.
pub fn find(mut letters: Vec<char>, most: usize) -> Vec<Font> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mut faces: Vec<_> = system.faces().collect();
    faces.sort_by_key(|face| {
        let is_fancy = face.style != fontdb::Style::Normal || face.monospaced;
        (is_fancy, face.weight.0.abs_diff(400), !face.post_script_name.contains("Sans"))
    });
    let useful = |face: &fontdb::FaceInfo| {
        let font = system.with_face_data(face.id, |bytes, index| {
            let (font, before) = (skrifa::FontRef::from_index(bytes, index).ok()?, letters.len());
            // egui draws outlines, and a colour bitmap font has none.
            let draws =
                |letter| font.charmap().map(letter).and_then(|it| font.outline_glyphs().get(it));
            letters.retain(|&letter| draws(letter).is_none());
            (letters.len() < before).then(|| (bytes.to_vec(), index))
        });
        let (bytes, index) = font??;
        Some(Font { name: face.post_script_name.clone(), bytes, index })
    };
    faces.into_iter().filter_map(useful).take(most).collect()
}
