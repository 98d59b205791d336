//! Lays finished drawings side by side, to look at while drawing.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glam::UVec2;
use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use crate::drawing;
use crate::finish::Palette;

const ROW_WIDTH: u32 = 1500;

pub fn write(assets: &Path, paths: &[PathBuf], zoom: f32, out: &Path) -> Result<()> {
    let palette = Palette::load(assets)?;
    let (mut pen, mut extent) = (UVec2::ZERO, UVec2::ZERO);
    let mut placed = Vec::new();
    for path in paths {
        let rendered = drawing::render(path, &palette, Some(zoom))?;
        let pixels = &rendered.layers[0].raster.pixels;
        let size = UVec2::new(pixels.width(), pixels.height());
        if pen.x + size.x > ROW_WIDTH {
            pen = UVec2::new(0, extent.y);
        }
        placed.push((pen.as_ivec2(), rendered));
        extent = extent.max(pen + size);
        pen.x += size.x;
    }
    let mut sheet = Pixmap::new(extent.x, extent.y).context("name at least one drawing")?;
    // A lone drawing keeps its clear background, so that it can serve as an icon.
    if paths.len() > 1 {
        sheet.fill(Color::from_rgba8(128, 153, 140, 255));
    }
    for (at, rendered) in placed {
        for layer in rendered.layers {
            sheet.draw_pixmap(
                at.x,
                at.y,
                layer.raster.pixels.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
    }
    Ok(sheet.save_png(out)?)
}
