//! Text is shaped once, drawn at the screen's density, and follows the text size.

use bevy::prelude::*;

use super::Phone;
use crate::assets::Icon;
use crate::rules::game::Game;
use crate::rules::progress::Away;
use crate::rules::save::TextSize;
use crate::rules_tests::content;
use crate::theme::{Canvas, GlyphCache, Label, Quad, Shaper, Texture};

fn at_home() -> Phone {
    Phone::with(Game::with_everything(1, content()))
}

fn label(phone: &Phone, start: &str) -> Label {
    phone.get::<Canvas>().labels.iter().rfind(|it| it.text.starts_with(start)).expect(start).clone()
}

fn glyphs(phone: &Phone) -> Vec<Quad> {
    let quads = phone.get::<Canvas>().quads.iter();
    quads.filter(|quad| quad.texture == Texture::Glyphs).copied().collect()
}

#[test]
fn text_that_has_not_changed_is_neither_shaped_nor_drawn_again() {
    let mut phone = at_home();
    let work = |phone: &Phone| {
        (phone.get::<Shaper>().times_shaped, phone.get::<GlyphCache>().undrawn.len())
    };
    let before = work(phone.play("tap shop; wait 1"));
    assert_eq!(work(phone.play("wait 12")), before);
    phone.play("wheel 4; wait 1; resize 360x640");
    assert_eq!(work(&phone).0, before.0, "nor when it is scrolled or broken anew");
    phone.edit().game.profile.diamonds = 987;
    assert_eq!(work(phone.play("wait 0.1")).0, before.0 + 1);
}

#[test]
fn each_texel_of_a_glyph_lies_on_one_pixel_at_any_density() {
    for density in [1.0, 2.625, 3.0] {
        let mut phone = at_home();
        let mut window = phone.app.world_mut().get_mut::<Window>(phone.window).unwrap();
        window.resolution.set_scale_factor_override(Some(density));
        phone.play("resize 390x844; tap shop; wait 1");
        assert!(glyphs(&phone).len() > 200);
        for quad in glyphs(&phone) {
            let corner = (quad.centre - quad.size / 2.0) * density;
            assert!((quad.size * density).abs_diff_eq(quad.source.size(), 0.01));
            assert!(corner.abs_diff_eq(corner.round(), 0.01), "{corner}");
        }
    }
}

#[test]
fn a_title_has_a_solid_outline_round_each_letter() {
    let drawn = at_home().get::<GlyphCache>().undrawn.clone();
    let ink = |glyph: &crate::theme::CachedGlyph| -> u32 {
        glyph.shape.coverage(glyph.bounds).into_iter().map(u32::from).sum()
    };
    let outline = drawn.iter().find(|glyph| glyph.shape.is_outline).unwrap();
    let same = |it: &&crate::theme::CachedGlyph| {
        (it.shape.id, it.shape.em) == (outline.shape.id, outline.shape.em)
    };
    let fill = drawn.iter().filter(same).find(|glyph| !glyph.shape.is_outline).unwrap();
    assert!(ink(fill) > 0 && ink(outline) > ink(fill) * 3 / 2);
}

#[test]
fn each_script_has_its_own_font_and_japanese_wraps_without_spaces() {
    for (tag, font) in [("ru", 1), ("tr", 1), ("ja", 3), ("zh-Hans", 4), ("ko", 5)] {
        let mut phone = at_home();
        phone.edit().settings.language = tag.parse().ok();
        phone.play("tap settings; tap ask:import; wait 1");
        let drawn = &phone.get::<GlyphCache>().undrawn;
        assert!(drawn.iter().any(|glyph| glyph.shape.font == font && glyph.shape.is_outline));
        assert!(drawn.iter().all(|glyph| glyph.shape.id != 0), "no letter is a box");
        let labels = &phone.get::<Canvas>().labels;
        let question = labels.iter().max_by_key(|label| label.text.len()).unwrap();
        assert!(question.size == 16.0 && question.rect.height() > 2.0 * question.size);
    }
}

#[test]
fn an_icon_in_a_line_stands_after_the_words_before_it() {
    let mut game = Game::with_everything(1, content());
    game.profile.away = Some(Away { seconds: 60.0, coins: 250.0 });
    let mut phone = Phone::with(game);
    let line = label(phone.play("wait 1"), "+250").rect;
    let coin = phone.drawn(Icon::Coin).pop().unwrap().centre;
    // The last to be drawn there, since Home lies under the dialog.
    let digits: Vec<Quad> = glyphs(&phone)
        .into_iter()
        .rev()
        .filter(|it| line.contains(it.centre))
        .take("+250".len())
        .collect();
    assert!(
        line.contains(coin) && !digits.is_empty() && digits.iter().all(|it| it.centre.x < coin.x)
    );
}

#[test]
fn each_text_size_enlarges_the_words_and_their_rows_and_is_saved() {
    let mut phone = at_home();
    let sizes = ["normal", "large", "largest"].map(|size| {
        phone.play(&format!("tap settings; tap text:{size}; back; tap shop"));
        let sizes = (label(&phone, "Drops a crate").size, phone.place_of("buy:auto_merge").min.y);
        phone.play("back");
        sizes
    });
    assert_eq!(sizes.map(|it| it.0), [14.0, 16.0, 18.0]);
    assert!(sizes[2].1 > sizes[0].1);
    assert_eq!(phone.killed().session().settings.text_size, TextSize::Largest);
}
