//! Packs every drawing and letter onto one page, and writes each scenery as its own picture.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use glam::{IVec2, Vec2};
use image::codecs::png;
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::Pixmap;

use crate::drawing::{self, Raster, RenderedLayer};
use crate::finish::Palette;
use crate::glyphs::{self, Face};
use crate::index::{AtlasIndex, Drawing, Layer, Patch};

/// The largest texture that every Vulkan and Metal phone supports.
const PAGE_SIZE: i32 = 4096;
/// Keeps neighbours apart in the smaller mipmaps.
const MARGIN: i32 = 4;
const SCENERY_QUALITY: u8 = 74;
const TITLE: Face = Face { file: "LilitaOne-Regular.ttf", texels_per_em: 76.0, outlined: true };
const BODY: Face = Face { file: "Nunito-ExtraBold.ttf", texels_per_em: 48.0, outlined: false };

/// One layer of a drawing, waiting for its place on the page.
struct Piece {
    name: String,
    layer: usize,
    raster: Raster,
}

pub fn bake(assets: &Path) -> Result<()> {
    let palette = Palette::load(assets)?;
    let (art, out) = (assets.join("art"), assets.join("sprites"));
    let mut index = AtlasIndex::default();
    let mut pieces = Vec::new();
    let mut sceneries = Vec::new();
    for path in crate::files_below(&art, "svg")? {
        let name = path.strip_prefix(&art)?.with_extension("").to_string_lossy().replace('\\', "/");
        let rendered = drawing::render(&path, &palette, None)?;
        match name.strip_prefix("scenery/") {
            Some(scenery) => sceneries.push((format!("{scenery}.jpg"), rendered)),
            None => {
                let layers =
                    rendered.layers.iter().map(|it| Layer { limb: it.limb, pivot: it.pivot, patch: Patch::default() });
                index.drawings.insert(name.clone(), Drawing { layers: layers.collect(), slice: rendered.slice });
                for (layer, RenderedLayer { raster, .. }) in rendered.layers.into_iter().enumerate() {
                    let raster = if rendered.slice.is_some() { Some(raster) } else { raster.trimmed() };
                    pieces.push(Piece {
                        name: name.clone(),
                        layer,
                        raster: raster.with_context(|| format!("{name} has an empty layer"))?,
                    });
                }
            }
        }
    }
    // Shelves fill best from the tallest down.
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.raster.pixels.height()));
    let mut page = Page::new();
    for Piece { name, layer, raster } in pieces {
        let drawing = index.drawings.get_mut(&name).context("a piece has its drawing")?;
        drawing.layers[layer].patch = page.place(&raster, drawing.slice.is_some())?;
    }
    index.title_font = glyphs::bake(&assets.join("fonts"), &TITLE, &mut page)?;
    index.body_font = glyphs::bake(&assets.join("fonts"), &BODY, &mut page)?;

    crate::fresh_folder(&out)?;
    for (file, rendered) in sceneries {
        let picture = &rendered.layers[0].raster.pixels;
        let encoder = jpeg_encoder::Encoder::new_file(out.join(file), SCENERY_QUALITY)?;
        encoder.encode(
            picture.data(),
            picture.width().try_into()?,
            picture.height().try_into()?,
            jpeg_encoder::ColorType::Rgba,
        )?;
    }
    println!("{} drawings on a page of {PAGE_SIZE} x {}", index.drawings.len(), page.used_height());
    page.write(&out.join("atlas.png"))?;
    crate::write_index(&out.join("atlas.ron"), &index, 3)
}

pub struct Page {
    pixels: RgbaImage,
    /// Where the next picture goes on the current shelf.
    pen: IVec2,
    bottom: i32,
}

impl Page {
    fn new() -> Self {
        Self { pixels: RgbaImage::new(PAGE_SIZE as u32, PAGE_SIZE as u32), pen: IVec2::ZERO, bottom: 0 }
    }

    /// A drawing that `stretches` repeats its edge into the margin, so that it stays solid to its border.
    pub fn place(&mut self, raster: &Raster, stretches: bool) -> Result<Patch> {
        let mut source = straight_alpha(&raster.pixels);
        if !stretches {
            crate::reduce::merge_colours(&mut source);
        }
        let size = IVec2::new(source.width() as i32, source.height() as i32);
        // In whole blocks of the smallest mipmap, so that no texel of it is shared.
        let room = (size + 2 * MARGIN + 3) / 4 * 4;
        if self.pen.x + room.x > PAGE_SIZE {
            self.pen = IVec2::new(0, self.bottom);
        }
        let origin = self.pen + MARGIN;
        (self.pen.x, self.bottom) = (self.pen.x + room.x, self.bottom.max(self.pen.y + room.y));
        ensure!(self.bottom <= PAGE_SIZE, "the atlas page is full: lower some data-scale");
        for y in -MARGIN..size.y + MARGIN {
            for x in -MARGIN..size.x + MARGIN {
                let at = IVec2::new(x, y);
                let inside = at.clamp(IVec2::ZERO, size - 1);
                let pixel = *source.get_pixel(inside.x as u32, inside.y as u32);
                let solid = pixel[3] > 0 && (stretches || inside == at);
                let pixel = if solid { pixel } else { clear_like_neighbour(&source, at) };
                self.pixels.put_pixel((origin.x + x) as u32, (origin.y + y) as u32, pixel);
            }
        }
        let round = |value: Vec2| (value * 1000.0).round() / 1000.0;
        Ok(Patch {
            texel: origin.as_vec2(),
            texels: size.as_vec2(),
            corner: round(raster.corner),
            size: round(raster.size),
        })
    }

    fn used_height(&self) -> u32 {
        (self.bottom as u32).next_multiple_of(16)
    }

    fn write(&self, path: &Path) -> Result<()> {
        let used = image::imageops::crop_imm(&self.pixels, 0, 0, PAGE_SIZE as u32, self.used_height()).to_image();
        let file = std::io::BufWriter::new(File::create(path)?);
        Ok(used.write_with_encoder(png::PngEncoder::new_with_quality(
            file,
            png::CompressionType::Best,
            png::FilterType::NoFilter,
        ))?)
    }
}

/// A clear texel takes a neighbour's colour, or filtering would draw a dark fringe.
fn clear_like_neighbour(source: &RgbaImage, at: IVec2) -> Rgba<u8> {
    let around = (0..9).map(|i| at + IVec2::new(i % 3 - 1, i / 3 - 1));
    let neighbours = around.filter_map(|at| source.get_pixel_checked(at.x as u32, at.y as u32));
    let strongest = neighbours.filter(|pixel| pixel[3] > 0).max_by_key(|pixel| pixel[3]);
    strongest.map_or(Rgba([0; 4]), |pixel| Rgba([pixel[0], pixel[1], pixel[2], 0]))
}

fn straight_alpha(pixels: &Pixmap) -> RgbaImage {
    RgbaImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let pixel = pixels.pixels()[(y * pixels.width() + x) as usize].demultiply();
        Rgba([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
    })
}
