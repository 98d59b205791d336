//! Finds the places that a script names, and scrolls to those that are out of sight.

use bevy::prelude::*;

use super::syntax::Place;
use crate::theme::{Canvas, Layout, Scrolls, Target};

/// A touch here lands on nothing.
const NOWHERE: Vec2 = Vec2::splat(-100.0);

pub struct Finder<'a> {
    pub canvas: &'a Canvas,
    pub layout: &'a Layout,
    pub in_arena: bool,
}

impl Finder<'_> {
    /// A name that ends in `:` matches the first control that begins so, one in sight if any is.
    fn target(&self, name: &str) -> Option<&Target> {
        let is_hidden = |target: &&Target| self.canvas.reachable(target).is_empty();
        let matching = self.canvas.targets.iter().filter(|target| {
            let known = target.control.name();
            known == name || (name.ends_with(':') && known.starts_with(name))
        });
        matching.min_by_key(is_hidden)
    }

    /// `page:N` stands for the Nth screenful of a list that has no such button.
    fn screenful(&self, name: &str) -> Option<usize> {
        let number = name.strip_prefix("page:").filter(|_| self.target(name).is_none())?;
        self.canvas.scroll_area?;
        if number.is_empty() { Some(1) } else { number.parse::<usize>().ok()?.checked_sub(1) }
    }

    /// `start:N` begins a stage wherever it could in release 1, so from there it goes by way of the
    /// briefing. This is the name of that briefing's button.
    pub fn briefing_before(&self, name: &str) -> Option<String> {
        let stage = name.strip_prefix("start:").filter(|_| self.target(name).is_none())?;
        Some(self.target(&format!("briefing:{stage}"))?.control.name())
    }

    pub fn find(&self, name: &str) -> Result<Vec2, String> {
        if let Some(target) = self.target(self.briefing_before(name).as_deref().unwrap_or(name)) {
            return Ok(target.rect.center() * self.layout.zoom);
        }
        self.screenful(name).map(|_| NOWHERE).ok_or_else(|| {
            let names = self.canvas.targets.iter().map(|target| target.control.name());
            format!(
                "no control `{name}` is on screen; these are: {}",
                Vec::from_iter(names).join(" ")
            )
        })
    }

    pub fn locate(&self, place: &Place) -> Result<Vec2, String> {
        let ground = if self.in_arena { self.layout.arena.room } else { self.layout.siege.field };
        match place {
            Place::Window(point) => Ok(*point),
            Place::Ground(point) => Ok(ground.place(*point) * self.layout.zoom),
            Place::Control(name) => self.find(name),
            Place::Between(ends, share) => {
                Ok(self.locate(&ends[0])?.lerp(self.locate(&ends[1])?, *share))
            }
        }
    }

    /// Says whether it scrolled, in which case the place is elsewhere in the next frame.
    pub fn reveal(&self, place: &Place, scrolls: &mut Scrolls) -> bool {
        let name = match place {
            Place::Control(name) => name,
            Place::Between(ends, _) => return self.reveal(&ends[0], scrolls),
            Place::Window(_) | Place::Ground(_) => return false,
        };
        let Some(area) = self.canvas.scroll_area else { return false };
        let Some(scroll) = scrolls.get_mut(area.id) else { return false };
        let is_hidden = |target: &&Target| self.canvas.reachable(target) != target.rect;
        match (self.target(name).filter(is_hidden), self.screenful(name)) {
            (Some(target), _) => scroll.reveal(target.rect, area.viewport),
            (_, Some(page)) => scroll.jump_to_page(page),
            _ => return false,
        }
        true
    }
}
