//! Packs each set of drawings onto pages, and writes each scenery as a page of its own.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use glam::{UVec2, Vec2};

use crate::drawing::{self, Raster, Rendered};
use crate::finish::Palette;
use crate::index::{self, AtlasIndex, Drawing, Layer, PageId, Patch};
use crate::page::{LONGEST_SIDE, Page};

const SCENERY_QUALITY: u8 = 74;
/// A battle shows relics only this small, and so does without their large page.
const BADGE_SCALE: f32 = 0.72;

/// One layer of a drawing, waiting for its place on a page.
struct Piece {
    name: String,
    layer: usize,
    raster: Raster,
}

pub fn bake(assets: &Path) -> Result<()> {
    let palette = Palette::load(assets)?;
    let (art, out) = (assets.join("art"), assets.join("sprites"));
    let (mut index, mut sets) = (AtlasIndex::default(), BTreeMap::<String, Vec<Piece>>::new());
    let mut drawings = Vec::new();
    for path in crate::files_below(&art, "svg")? {
        let name = path.strip_prefix(&art)?.with_extension("").to_string_lossy().replace('\\', "/");
        if let Some(("relic" | "evolution", id)) = name.split_once('/') {
            let small = drawing::render(&path, &palette, Some(BADGE_SCALE))?;
            drawings
                .push((format!("badge/{id}"), Rendered { set: Some("badges".into()), ..small }));
        }
        drawings.push((name, drawing::render(&path, &palette, None)?));
    }
    crate::fresh_folder(&out)?;
    for (name, Rendered { layers, slice, set }) in drawings {
        let unplaced = layers.iter().map(|it| Layer {
            limb: it.limb,
            pivot: it.pivot,
            patch: Patch::default(),
        });
        let mut drawing = Drawing { layers: unplaced.collect(), slice };
        if name.starts_with("scenery/") {
            drawing.layers[0].patch = write_scenery(&name, &layers[0].raster, &out, &mut index)?;
        } else {
            let pieces = sets.entry(set.unwrap_or(usual_set(&name).into())).or_default();
            for (layer, rendered) in layers.into_iter().enumerate() {
                let raster =
                    if slice.is_some() { Some(rendered.raster) } else { rendered.raster.trimmed() };
                let raster = raster.with_context(|| format!("{name} has an empty layer"))?;
                pieces.push(Piece { name: name.clone(), layer, raster });
            }
        }
        index.drawings.insert(name, drawing);
    }
    for (set, pieces) in sets {
        write_set(&set, pieces, &out, &mut index).with_context(|| format!("the set `{set}`"))?;
    }
    crate::write_index(&out.join("atlas.json"), &index)
}

/// For a drawing with no `data-pages`.
fn usual_set(name: &str) -> &'static str {
    match name.split('/').next() {
        Some("ui" | "icon" | "spell" | "trait" | "knack" | "twist") => "interface",
        Some("card") => "cards",
        Some("prop" | "sword") => "arena",
        _ => "battle",
    }
}

fn next_id(index: &AtlasIndex) -> Result<PageId> {
    Ok(PageId(index.pages.len().try_into()?))
}

fn write_scenery(name: &str, raster: &Raster, out: &Path, index: &mut AtlasIndex) -> Result<Patch> {
    let size = UVec2::new(raster.pixels.width(), raster.pixels.height());
    ensure!(size.max_element() <= LONGEST_SIDE as u32, "{name} is {size}: lower its data-scale");
    let (page, file) = (next_id(index)?, format!("{}.page.jpg", name.replace('/', "-")));
    jpeg_encoder::Encoder::new_file(out.join(&file), SCENERY_QUALITY)?.encode(
        raster.pixels.data(),
        size.x.try_into()?,
        size.y.try_into()?,
        jpeg_encoder::ColorType::Rgba,
    )?;
    index.pages.push(index::Page { set: name.into(), file, size });
    Ok(Patch {
        page,
        texel: Vec2::ZERO,
        texels: size.as_vec2(),
        corner: raster.corner,
        size: raster.size,
    })
}

fn write_set(set: &str, mut pieces: Vec<Piece>, out: &Path, index: &mut AtlasIndex) -> Result<()> {
    // A page fills best from the tallest down.
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.raster.pixels.height()));
    let mut rest = pieces.as_slice();
    for number in 1.. {
        let (mut page, count) =
            (Page::snug(next_id(index)?, rest.iter().map(|it| &it.raster)), rest.len());
        while let [Piece { name, layer, raster }, later @ ..] = rest {
            let drawing = index.drawings.get_mut(name).context("a piece has its drawing")?;
            let Some(patch) = page.place(raster, drawing.slice.is_some()) else { break };
            (drawing.layers[*layer].patch, rest) = (patch, later);
        }
        ensure!(rest.len() < count, "{} is larger than a page: lower its data-scale", rest[0].name);
        let (file, size) = (format!("{set}-{number}.page.png"), page.used_size());
        println!("{file}: {} layers on {} x {}", count - rest.len(), size.x, size.y);
        page.write(&out.join(&file))?;
        index.pages.push(index::Page { set: set.into(), file, size });
        if rest.is_empty() {
            break;
        }
    }
    Ok(())
}
