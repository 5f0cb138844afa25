//! The panels, one for each part of an evening.

pub mod controls;
mod downtime;
mod dungeon;
pub mod encounter;
mod library;
pub mod notes;
pub mod roster;
pub mod rules;
pub mod state;
pub mod travel;

use egui::Ui;
use lucide_icons::Icon;
use serde::{Deserialize, Serialize};

use super::intent::Scene;
use crate::play::Entry;
use crate::sheet::{Found, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Panel {
    Roster,
    Travel,
    Dungeon,
    Encounter,
    Downtime,
    Notes,
    Library,
    Rules,
}

/// What each panel remembers that is not part of the campaign: selections, searches, the map's view.
#[derive(Default)]
pub struct Panels {
    pub roster: roster::Roster,
    travel: travel::Travel,
    dungeon: dungeon::Dungeon,
    notes: notes::Notes,
    pub encounter: encounter::Encounter,
    downtime: downtime::Downtime,
    library: library::Library,
    rules: rules::Rules,
}

impl Panel {
    pub const ALL: [Self; 8] = [
        Self::Roster,
        Self::Travel,
        Self::Dungeon,
        Self::Encounter,
        Self::Downtime,
        Self::Notes,
        Self::Library,
        Self::Rules,
    ];

    pub fn title(self) -> &'static str {
        ["Roster", "Travel", "Dungeon", "Encounter", "Downtime", "Notes", "Library", "Rules"]
            [self as usize]
    }

    pub fn icon(self) -> Icon {
        [
            Icon::Users,
            Icon::Map,
            Icon::DoorOpen,
            Icon::Swords,
            Icon::Coins,
            Icon::NotebookPen,
            Icon::LibraryBig,
            Icon::Scale,
        ][self as usize]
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
            Self::Dungeon => game.party().delve.is_some(),
            Self::Roster | Self::Travel | Self::Notes | Self::Library => false,
        }
    }
}

impl Panels {
    /// Selects something, and gives the panel that has it.
    pub fn reveal(&mut self, found: Found) -> Panel {
        let panel = match found {
            Found::Character(_) => Panel::Roster,
            Found::Hex(_) | Found::Map => Panel::Travel,
            Found::Site(_) | Found::Room(_) => Panel::Dungeon,
            Found::Fight => Panel::Encounter,
            Found::Ledger | Found::Party(_) => Panel::Downtime,
            Found::Lore(_) | Found::Day(_) | Found::Journal(_) => Panel::Notes,
            Found::Monster(_)
            | Found::Item(_)
            | Found::Class(_)
            | Found::Terrain(_)
            | Found::Spell { .. }
            | Found::Table(_) => Panel::Library,
        };
        match found {
            Found::Character(who) => self.roster.show(who),
            Found::Map => self.travel = Default::default(),
            Found::Hex(at) => self.travel.show(at),
            Found::Site(site) => self.dungeon.show(site, None),
            Found::Room(address) => {
                self.dungeon.show(address.site, Some((address.level, address.key)))
            }
            Found::Lore(name) => self.notes.show_entry(name),
            Found::Day(day) => self.notes.show_day(day),
            Found::Journal(at) => self.notes.show_day(at.day()),
            Found::Monster(name) => self.library.show(Entry::Monster(name)),
            Found::Item(name) => self.library.show(Entry::Item(name)),
            Found::Class(name) => self.library.show(Entry::Class(name)),
            Found::Terrain(name) => self.library.show(Entry::Terrain(name)),
            Found::Spell { list, name } => self.library.show(Entry::Spell { list, name }),
            Found::Table(name) => self.library.show_table(name),
            Found::Ledger => self.downtime.tab = downtime::Tab::Ledger,
            Found::Party(_) => self.downtime.tab = downtime::Tab::Settle,
            Found::Fight => {}
        }
        panel
    }

    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>, panel: Panel) {
        match panel {
            Panel::Roster => self.roster.ui(ui, scene),
            Panel::Travel => self.travel.ui(ui, scene),
            Panel::Dungeon => self.dungeon.ui(ui, scene),
            Panel::Notes => self.notes.ui(ui, scene),
            Panel::Encounter => self.encounter.ui(ui, scene),
            Panel::Downtime => self.downtime.ui(ui, scene),
            Panel::Library => self.library.ui(ui, scene),
            Panel::Rules => self.rules.ui(ui, scene),
        }
    }
}
