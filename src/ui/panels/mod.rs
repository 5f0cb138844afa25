//! The panels, one for each part of an evening.

mod downtime;
pub mod encounter;
mod library;
pub mod roster;
pub mod rules;
pub mod state;
pub mod travel;

use egui::Ui;
use lucide_icons::Icon;

use super::intent::Scene;
use crate::sheet::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Roster,
    Travel,
    Encounter,
    Downtime,
    Library,
    Rules,
}

/// What each panel remembers that is not part of the campaign: selections, searches, the map's view.
#[derive(Default)]
pub struct Panels {
    pub roster: roster::Roster,
    travel: travel::Travel,
    pub encounter: encounter::Encounter,
    downtime: downtime::Downtime,
    library: library::Library,
    rules: rules::Rules,
}

impl Panel {
    pub const ALL: [Self; 6] =
        [Self::Roster, Self::Travel, Self::Encounter, Self::Downtime, Self::Library, Self::Rules];

    pub fn title(self) -> &'static str {
        ["Roster", "Travel", "Encounter", "Downtime", "Library", "Rules"][self as usize]
    }

    pub fn icon(self) -> Icon {
        [Icon::Users, Icon::Map, Icon::Swords, Icon::Coins, Icon::LibraryBig, Icon::Scale]
            [self as usize]
    }

    /// Whether something there waits for the referee.
    pub fn is_calling(self, game: &Game) -> bool {
        match self {
            Self::Encounter => game.fight().is_some(),
            Self::Downtime => {
                !game.party().haul.has_nothing_new()
                    || !game.party().haul.finds.is_empty()
                    || game.present().any(|sheet| sheet.can_level_up())
            }
            Self::Rules => !game.rules.idle.is_empty(),
            Self::Roster | Self::Travel | Self::Library => false,
        }
    }
}

impl Panels {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>, panel: Panel) {
        match panel {
            Panel::Roster => self.roster.ui(ui, scene),
            Panel::Travel => self.travel.ui(ui, scene),
            Panel::Encounter => self.encounter.ui(ui, scene),
            Panel::Downtime => self.downtime.ui(ui, scene),
            Panel::Library => self.library.ui(ui, scene),
            Panel::Rules => self.rules.ui(ui, scene),
        }
    }
}
