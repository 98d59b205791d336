//! Why a command changed nothing.

use strum::{EnumIter, IntoStaticStr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    #[error("not enough coins")]
    NoCoins,
    #[error("not enough diamonds")]
    NoDiamonds,
    #[error("not enough mana")]
    NoMana,
    #[error("there is none left")]
    NoneLeft,
    #[error("the grid is full")]
    GridFull,
    #[error("the last gun cannot be sold")]
    LastGun,
    #[error("the shop's own guns cannot be split")]
    TooSmall,
    #[error("no gun was chosen to sell")]
    NothingToSell,
    #[error("no game has been replaced")]
    NothingToRestore,
    #[error("it is not ready yet")]
    NotReady,
    #[error("it has not been found yet")]
    NotFound,
    #[error("it is still locked")]
    Locked,
    #[error("the chapter has too few stars")]
    FewStars,
    #[error("troops and buildings deploy in the allied zone")]
    OutsideZone,
    #[error("it is at its highest level")]
    AtTop,
    #[error("a run of that mode is waiting")]
    RunWaits,
    #[error("that cannot be done now")]
    NotNow,
}

impl Refusal {
    pub fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}
