//! One page, which drawings are packed onto.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use glam::{IVec2, UVec2, Vec2};
use image::codecs::png;
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::Pixmap;

use crate::drawing::Raster;
use crate::index::{PageId, Patch};

/// The largest texture that every phone and browser supports.
pub const LONGEST_SIDE: i32 = 2048;
/// The side of the smallest mipmap's texel. No two pictures share one.
const BLOCK: i32 = 4;
/// Filtering reaches half a texel past a picture's edge.
const MARGIN: i32 = BLOCK / 2;

pub struct Page {
    id: PageId,
    pixels: RgbaImage,
    skyline: Skyline,
}

/// How far down each column of blocks is filled, in texels.
struct Skyline(Vec<i32>);

impl Skyline {
    fn new(width: i32) -> Self {
        Self(vec![0; (width / BLOCK) as usize])
    }

    fn size(&self) -> IVec2 {
        IVec2::new(self.0.len() as i32 * BLOCK, self.0.iter().copied().max().unwrap_or(0))
    }

    /// The highest place that is free.
    fn take(&mut self, raster: &Raster) -> Option<IVec2> {
        let size = IVec2::new(raster.pixels.width() as i32, raster.pixels.height() as i32);
        let blocks = (size + 2 * MARGIN + BLOCK - 1) / BLOCK;
        let tops = self.0.windows(blocks.x as usize).filter_map(|it| it.iter().copied().max());
        let (top, left) = tops.zip(0..).min()?;
        let bottom = Some(top + blocks.y * BLOCK).filter(|it| *it <= LONGEST_SIDE)?;
        self.0[left as usize..][..blocks.x as usize].fill(bottom);
        Some(IVec2::new(left * BLOCK, top) + MARGIN)
    }
}

impl Page {
    /// Of the width that holds these pictures in the least room, or the widest if none holds all.
    pub fn snug<'a>(id: PageId, rasters: impl Iterator<Item = &'a Raster> + Clone) -> Self {
        let area = |width: i32| {
            let mut skyline = Skyline::new(width);
            let fits = rasters.clone().all(|raster| skyline.take(raster).is_some());
            if fits { skyline.size().element_product() } else { i32::MAX }
        };
        let widths = (1..=LONGEST_SIDE / 64).rev().map(|steps| steps * 64);
        let width = widths.min_by_key(|width| area(*width)).unwrap_or(LONGEST_SIDE);
        let pixels = RgbaImage::new(width as u32, LONGEST_SIDE as u32);
        Self { id, pixels, skyline: Skyline::new(width) }
    }

    /// Nothing if the page is full. A drawing that `stretches` repeats its edge into the margin, so
    /// that it stays solid to its border.
    pub fn place(&mut self, raster: &Raster, stretches: bool) -> Option<Patch> {
        let origin = self.skyline.take(raster)?;
        let mut source = straight_alpha(&raster.pixels);
        if !stretches {
            crate::reduce::merge_colours(&mut source);
        }
        let size = IVec2::new(source.width() as i32, source.height() as i32);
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
        Some(Patch {
            page: self.id,
            texel: origin.as_vec2(),
            texels: size.as_vec2(),
            corner: round(raster.corner),
            size: round(raster.size),
        })
    }

    pub fn used_size(&self) -> UVec2 {
        self.skyline.size().as_uvec2()
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let size = self.used_size();
        let used = image::imageops::crop_imm(&self.pixels, 0, 0, size.x, size.y).to_image();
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
