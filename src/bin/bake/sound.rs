//! Bakes effects and tunes to Ogg, and measures what a decoder gets back.

use std::num::{NonZeroU8, NonZeroU32};
use std::path::Path;

use anyhow::{Context, Result};
use ron::extensions::Extensions;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisDecoder, VorbisEncoderBuilder};

use crate::index::{Cue, CueIndex};
use crate::recipe::{Effects, Tune};
use crate::score;
use crate::synth::{self, RATE};

const QUALITY: f32 = -0.05;
/// A tail quieter than this share of the peak is cut.
const SILENCE: f32 = 0.002;

pub fn bake(assets: &Path) -> Result<()> {
    let out = assets.join("audio");
    crate::fresh_folder(&out)?;
    std::fs::create_dir(out.join("music"))?;
    println!("{:<28}{:>8}{:>9}{:>9}{:>9}", "sound", "seconds", "peak dB", "RMS dB", "seam dB");
    let mut cues = CueIndex::new();
    for path in crate::files_below(&assets.join("sound/effects"), "ron")? {
        for (name, effect) in read::<Effects>(&path)? {
            let mut mix = Vec::new();
            effect.tones.iter().for_each(|tone| synth::add_tone(&mut mix, tone));
            synth::add_room(&mut mix, effect.room);
            let floor = peak(&mix) * SILENCE;
            mix.truncate(
                mix.iter()
                    .rposition(|sample| sample.abs() > floor)
                    .with_context(|| format!("{name} is silent"))?,
            );
            write(&out, &name, &mix, effect.peak_db)?;
            let seconds = (mix.len() as f32 / RATE * 1000.0).round() / 1000.0;
            cues.insert(
                name,
                Cue { seconds, voices: effect.voices, vary: effect.vary, ducks: effect.ducks },
            );
        }
    }
    for path in crate::files_below(&assets.join("sound/music"), "ron")? {
        let tune: Tune = read(&path)?;
        let mix = score::render(&tune).with_context(|| path.display().to_string())?;
        write(
            &out,
            &format!("music/{}", path.file_stem().unwrap_or_default().display()),
            &mix,
            tune.peak_db,
        )?;
    }
    crate::write_index(&out.join("cues.json"), &cues)
}

fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(&std::fs::read_to_string(path)?).with_context(|| path.display().to_string())
}

fn write(out: &Path, name: &str, mix: &[f32], peak_db: f32) -> Result<()> {
    let gain = 10_f32.powf(peak_db / 20.0) / peak(mix);
    let rate = NonZeroU32::new(RATE as u32).context("the sample rate is zero")?;
    // A fixed stream serial keeps an unchanged sound's file unchanged.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, NonZeroU8::MIN, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
            target_quality: QUALITY,
        })
        .build()?;
    for block in mix.chunks(4096) {
        encoder
            .encode_audio_block([block.iter().map(|sample| sample * gain).collect::<Vec<_>>()])?;
    }
    let ogg = encoder.finish()?;
    report(name, &decode(&ogg)?);
    Ok(std::fs::write(out.join(format!("{name}.ogg")), ogg)?)
}

fn decode(ogg: &[u8]) -> Result<Vec<f32>> {
    let mut decoder = VorbisDecoder::<&[u8]>::new(ogg)?;
    let mut samples = Vec::new();
    while let Some(block) = decoder.decode_audio_block()? {
        samples.extend_from_slice(block.samples()[0]);
    }
    Ok(samples)
}

/// The seam is the step from the last sample to the first.
fn report(name: &str, samples: &[f32]) {
    let decibels = |value: f32| 20.0 * value.max(1e-6).log10();
    let count = samples.len() as f32;
    let rms = (samples.iter().map(|sample| sample * sample).sum::<f32>() / count).sqrt();
    let seam =
        samples.first().zip(samples.last()).map_or(0.0, |(first, last)| (first - last).abs());
    println!(
        "{name:<28}{:>8.2}{:>9.1}{:>9.1}{:>9.1}",
        count / RATE,
        decibels(peak(samples)),
        decibels(rms),
        decibels(seam)
    );
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
