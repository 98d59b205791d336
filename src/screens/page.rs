//! What all pages share: the backdrop, and the heading with Back and the purse.

use bevy::prelude::*;

use super::transitions::sliding_in;
use crate::action::Action;
use crate::assets::{Hue, Icon, Ui};
use crate::rules::progress::Prize;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Painter, Style, Wording, size, space};

/// Leaves room beside a list for its thumb.
const MARGIN: f32 = 6.0;

impl Painter<'_> {
    /// Paints a page's backdrop and heading, and gives back its body, which slides in.
    pub(super) fn page(
        &mut self,
        title: impl Into<Wording>,
        session: &Session,
        navigation: &Navigation,
    ) -> Rect {
        let window = self.layout.window;
        self.panel(Ui::Deck, window);
        self.rays(window.at(0.5, 0.0), window.size().max_element() * 1.7, Hue::Sky.alpha(0.07));
        self.heading(title, session);
        self.canvas.transform = sliding_in(navigation);
        self.page_body()
    }

    pub(super) fn page_body(&self) -> Rect {
        let mut body = self.layout.page;
        body.cut_top(size::TOP_BAR);
        body.shrunk(MARGIN, space::TIGHT)
    }

    pub(super) fn heading(&mut self, title: impl Into<Wording>, session: &Session) {
        let mut bar = { self.layout.page }.cut_top(size::TOP_BAR);
        self.button(bar.cut_left(size::TOP_BAR), Button::plain(Action::Back).icon(Icon::Back));
        self.purse(
            bar.cut_right(size::AMOUNT_WIDTH),
            session.game.campaign_armoury().coins,
            session,
        );
        self.panel(Ui::Plate, bar.shrunk(space::HAIR, 3.0));
        self.say(title, bar.shrunk(space::LOOSE, space::USUAL), Style::TITLE.coloured(Hue::Gold));
    }

    /// A prize that is still being revealed is granted already, and must not be given away here.
    pub(super) fn purse(&mut self, rect: Rect, coins: f64, session: &Session) {
        let profile = &session.game.profile;
        let (coins, diamonds) = match profile.reveal.map(|reveal| reveal.prize) {
            Some(Prize::Coins(won)) => (coins - won, profile.diamonds),
            Some(Prize::Diamonds(won)) => (coins, profile.diamonds.saturating_sub(won)),
            _ => (coins, profile.diamonds),
        };
        let [upper, lower] = purse_lines(rect);
        self.counter(upper, Icon::Coin, &self.words.amount(coins));
        if profile.can_use(Prize::Diamonds(diamonds), &session.catalog.content) {
            self.counter(lower, Icon::Gem, &self.words.amount(diamonds));
        }
    }
}

/// Two counters, one above the other, in a piece of the top bar.
pub fn purse_lines(rect: Rect) -> [Rect; 2] {
    let inside = rect.middle(rect.width() - MARGIN, size::TOUCH);
    [0, 1].map(|line| inside.cell(1, 2, line).shrunk(0.0, 1.0))
}
