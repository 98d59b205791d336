//! What the game opens on, as a command line or a link asks: a battle to jump into, a bot and a
//! language.

use bevy::prelude::App;

use super::Failure;
use super::battle_options::BattleOptions;
use crate::action::Screen;
use crate::assets::Catalog;
use crate::bot::{Bot, Skill};
use crate::rules::game::Game;
use crate::rules::save::Language;
use crate::session::{Navigation, Session};

pub struct Opening {
    jump: Option<Game>,
    bot: Option<Bot>,
    language: Option<Language>,
}

impl Opening {
    pub fn new(
        battle: &BattleOptions,
        skill: Option<Skill>,
        language: Option<Language>,
        catalog: &Catalog,
    ) -> Result<Self, Failure> {
        let content = &catalog.content;
        let jumps = battle.first_given().is_some() || skill.is_some();
        let bot = skill.map(|skill| Bot::new(skill, battle.seed()));
        let jump = jumps.then(|| battle.jump(skill, content)).transpose()?.map(|jump| match &bot {
            Some(bot) => bot.enter(&jump, jump.at_home(content), content),
            None => jump.begin(jump.at_home(content), content),
        });
        if let Some(language) = language.filter(|it| !catalog.languages.contains_key(it)) {
            let known = Vec::from_iter(catalog.languages.keys().map(Language::tag)).join(", ");
            let cause = format!("--lang: there is no {language}; give one of {known}");
            return Err(Failure::BadInput(cause));
        }
        Ok(Self { jump, bot, language })
    }

    /// If so, the real save must be left alone.
    pub fn jumps(&self) -> bool {
        self.jump.is_some()
    }

    /// `build` makes the app that plays the session.
    pub fn open(self, mut session: Session, build: impl FnOnce(Session) -> App) -> App {
        let waits_in_outbreak = self.jump.as_ref().is_some_and(|game| game.fight.is_none());
        session.game = self.jump.unwrap_or(session.game);
        (session.bot, session.locale.forced) = (self.bot, self.language);
        let mut app = build(session);
        if waits_in_outbreak {
            app.world_mut().resource_mut::<Navigation>().open(Screen::Outbreak);
        }
        app
    }
}
