//! Shows the canvas: a camera, two textures, and a pool of plain sprites.

use std::thread::JoinHandle;

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::camera::{CompositingSpace, visibility::NoAutoAabb};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;

use super::{Canvas, Layout};
use crate::assets::{Hue, SPRITES};
use crate::frame::Frame;
use crate::rules::content::Id;

/// Drawings are baked for dense screens, and must stay smooth at one pixel a dp.
const MIP_LEVELS: u32 = 3;
/// Unused sprites are kept up to this many, so that a busy moment does not spawn and despawn them.
const SPARE_SPRITES: usize = 256;

/// Starts decoding the atlas, which then overlaps the start of the window and the GPU.
pub fn plugin() -> impl Plugin {
    let decoding = std::sync::Mutex::new(Some(std::thread::spawn(|| decode("atlas.png"))));
    move |app: &mut App| {
        app.insert_resource(ClearColor(LinearRgba::from(Hue::Night).into()))
            .insert_resource(Textures { decoding: crate::platform::lock(&decoding).take(), ..default() })
            .add_systems(Startup, spawn_camera)
            .add_systems(Update, (load_textures, show).chain().in_set(Frame::Show));
    }
}

#[derive(Resource, Default)]
struct Textures {
    decoding: Option<JoinHandle<Option<Image>>>,
    atlas: Handle<Image>,
    /// Only the scenery on screen is kept.
    scenery: Handle<Image>,
    scenery_id: Option<Id>,
    scenery_size: Vec2,
}

/// The sprite that shows the canvas's quad of this index.
#[derive(Component)]
struct Shows(usize);

pub fn spawn_camera(mut commands: Commands) {
    // Multisampling crashes some phones, and the drawings were made for blending in sRGB.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, CompositingSpace::Srgb));
}

fn load_textures(canvas: Res<Canvas>, mut textures: ResMut<Textures>, mut images: ResMut<Assets<Image>>) {
    if let Some(atlas) = textures.decoding.take().and_then(|thread| thread.join().ok()?) {
        textures.atlas = images.add(atlas);
    }
    if textures.scenery_id != canvas.scenery {
        textures.scenery_id = canvas.scenery;
        let image = canvas.scenery.and_then(|id| decode(&format!("{id}.jpg")));
        textures.scenery_size = image.as_ref().map_or(Vec2::ONE, Image::size_f32);
        textures.scenery = image.map(|image| images.add(image)).unwrap_or_default();
    }
}

fn show(
    mut commands: Commands,
    canvas: Res<Canvas>,
    layout: Res<Layout>,
    textures: Res<Textures>,
    mut pool: Query<(Entity, &Shows, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let pose = |index: usize, sprite: &mut Sprite| {
        let quad = &canvas.quads[index];
        let (image, texels) =
            if quad.is_scenery { (&textures.scenery, textures.scenery_size) } else { (&textures.atlas, Vec2::ONE) };
        if sprite.image != *image {
            sprite.image = image.clone();
        }
        sprite.rect = Some(Rect { min: quad.source.min * texels, max: quad.source.max * texels });
        (sprite.custom_size, sprite.color) = (Some(quad.size * layout.zoom), quad.tint.into());
        let centre = (quad.centre - layout.window.center()) * layout.zoom;
        let rotation =
            if quad.turn == Rot2::IDENTITY { Quat::IDENTITY } else { Quat::from_rotation_z(-quad.turn.as_radians()) };
        Transform::from_xyz(centre.x, -centre.y, index as f32 * 0.01).with_rotation(rotation)
    };
    let mut pooled = 0;
    for (entity, Shows(index), mut sprite, mut transform, mut visibility) in &mut pool {
        pooled += 1;
        let used = *index < canvas.quads.len();
        visibility.set_if_neq(if used { Visibility::Inherited } else { Visibility::Hidden });
        if used {
            // The renderer reads every sprite each frame. Marking them changed would only have their bounds redone.
            *transform = pose(*index, sprite.bypass_change_detection());
        } else if *index >= canvas.quads.len() * 2 + SPARE_SPRITES {
            commands.entity(entity).despawn();
        }
    }
    for index in pooled..canvas.quads.len() {
        let mut sprite = Sprite::default();
        commands.spawn((Shows(index), pose(index, &mut sprite), sprite, NoFrustumCulling, NoAutoAabb));
    }
}

fn decode(file: &str) -> Option<Image> {
    let (bytes, kind) = (SPRITES.get_file(file)?.contents(), ImageType::Extension(file.rsplit('.').next()?));
    let image = Image::from_buffer(
        bytes,
        kind,
        CompressedImageFormats::NONE,
        true,
        ImageSampler::linear(),
        RenderAssetUsages::RENDER_WORLD,
    );
    let mut image = image.inspect_err(|error| error!("cannot decode {file}: {error}")).ok()?;
    let mut size = image.size();
    let texels = image.data.as_mut()?;
    texels.reserve_exact(texels.len() / 3);
    for _ in 1..MIP_LEVELS {
        append_half(texels, size);
        size /= 2;
    }
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    Some(image)
}

/// Appends the last level at half its size. Colours are weighted by alpha, so that clear texels darken nothing.
fn append_half(texels: &mut Vec<u8>, size: UVec2) {
    let (width, height) = (size.x as usize, size.y as usize);
    let end = texels.len();
    texels.resize(end + width / 2 * (height / 2) * 4, 0);
    let (source, half) = texels.split_at_mut(end);
    let rows = source[end - width * height * 4..].as_chunks::<4>().0.chunks_exact(2 * width);
    for (pair, out) in rows.zip(half.as_chunks_mut::<4>().0.chunks_exact_mut(width / 2)) {
        let (upper, lower) = pair.split_at(width);
        for ((a, b), out) in upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0).zip(out) {
            let block = [a[0], a[1], b[0], b[1]];
            if block.iter().all(|texel| *texel == a[0]) {
                *out = a[0];
                continue;
            }
            let sum =
                |weigh: &dyn Fn([u32; 4]) -> u32| block.iter().map(|texel| weigh(texel.map(u32::from))).sum::<u32>();
            let weight = sum(&|texel| texel[3] + 1);
            let channel = |index: usize| (sum(&|texel| texel[index] * (texel[3] + 1)) / weight) as u8;
            *out = [channel(0), channel(1), channel(2), ((weight - 2) / 4) as u8];
        }
    }
}
