//! The command line's options as a link's query, such as `?stage=27&bot=skilled`.

use clap::{CommandFactory, Parser};

use crate::assets::Catalog;
use crate::bot::Skill;
use crate::cli::battle_options::BattleOptions;
use crate::cli::opening::Opening;
use crate::rules::save::Language;

/// What a page's address asks for, with the content that it was checked against.
pub struct Link {
    pub(super) catalog: Catalog,
    pub(super) opening: Opening,
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Query {
    #[command(flatten)]
    battle: BattleOptions,
    #[arg(long, value_name = "NAME", ignore_case = true)]
    bot: Option<Skill>,
    #[arg(long, value_name = "TAG")]
    lang: Option<Language>,
}

impl Link {
    /// Takes decoded `name=value` parameters, and fails with the cause. Other names are passed
    /// over, since chat apps add their own.
    pub fn new(parameters: &[String]) -> Result<Self, String> {
        let command = Query::command();
        let as_option = |parameter: &String| {
            let (name, value) = parameter.split_once('=')?;
            let mut names = command.get_arguments().filter_map(clap::Arg::get_long);
            let name = names.find(|known| known.eq_ignore_ascii_case(name))?;
            Some(format!("--{name}={}", value.trim()))
        };
        // The link has no dashes, and no use for the usage that follows the cause.
        let in_links_terms = |error: String| {
            let cause = error.split("\n\n").next().unwrap_or_default();
            cause.trim_start_matches("error: ").replace("--", "")
        };
        let query = Query::try_parse_from(parameters.iter().filter_map(as_option))
            .map_err(|error| in_links_terms(error.to_string()))?;
        let catalog = Catalog::load(None).expect("the built-in content passes its tests");
        let opening = Opening::new(&query.battle, query.bot, query.lang, &catalog)
            .map_err(|error| in_links_terms(error.to_string()))?;
        Ok(Self { catalog, opening })
    }

    /// If so, it is played on a save that lasts only as long as the page.
    pub fn jumps(&self) -> bool {
        self.opening.jumps()
    }
}

#[cfg(test)]
mod tests {
    use super::Link;

    fn jumps(query: &str) -> Result<bool, String> {
        Link::new(&Vec::from_iter(query.split('&').map(Into::into))).map(|link| link.jumps())
    }

    #[test]
    fn a_battle_or_a_bot_leaves_the_save_alone_and_other_parameters_do_not() {
        for query in ["stage=5&utm_source=chat", "Mode=Arena", "seed=3", "bot=skilled"] {
            assert_eq!(jumps(query), Ok(true), "{query}");
        }
        for query in ["", "lang=pt-br", "fbclid=1&help="] {
            assert_eq!(jumps(query), Ok(false), "{query}");
        }
    }

    #[test]
    fn a_damaged_link_is_refused_or_read_without_a_panic() {
        let query =
            "stage=27&seed=3&load=1.5&tier=1&guns=4,1,1,0,0,0,0,0,0,0,0,9&relics=anvil&lang=ja";
        let mut luck = rand::SeedableRng::seed_from_u64(1);
        let read =
            (0..400).filter(|_| jumps(&crate::rules_tests::mutated(query, &mut luck)).is_ok());
        assert!((1..400).contains(&read.count()));
    }

    #[test]
    fn a_bad_value_is_refused_by_its_name() {
        assert_eq!(jumps("stage=61"), Err("stage 61: the stages run from 1 to 60".into()));
        for query in ["stage=", "seed=-1", "mode=chess", "bot=me", "lang=xx", "seed=1&seed=2"] {
            let (cause, name) = (jumps(query).unwrap_err(), query.split('=').next().unwrap());
            assert!(cause.contains(name) && !cause.contains("Usage"), "{cause}");
        }
    }
}
