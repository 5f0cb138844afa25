//! The encounter tracker.

mod bestiary;
mod detail;
mod rows;

use egui::{Popup, Ui};
use lucide_icons::Icon;

use crate::campaign::{Fight, Side};
use crate::play::Action;
use crate::sheet::Game;
use crate::ui::commands::MenuItem;
use crate::ui::intent::Scene;
use crate::ui::widgets::{
    Input, Press, Tone, card, chip, columns, fill, heading, say, sides, table_height,
};
use crate::units::Name;
use crate::units::words::{capitalised, grouped, number};

#[derive(Default)]
pub struct Encounter {
    bestiary: bestiary::Bestiary,
    is_adding_foes: bool,
    selected: Option<Name>,
    /// For the next attack from the detail card.
    modifier: i8,
}

/// The height of the card under the two sides.
const DETAIL_HEIGHT: f32 = 150.0;

/// The one thing most likely to be done next, and its name.
pub fn next_step(game: &Game) -> Option<(&'static str, Action)> {
    let fight = game.fight()?;
    let is_over = [Side::Party, Side::Foes]
        .into_iter()
        .any(|side| !game.side(side).any(|one| one.is_target()));
    let foes_wait =
        game.side(Side::Foes).any(|foe| !fight.has_acted(foe.name()) && foe.can_attack());
    Some(match (fight.acting(), fight.order.get(1)) {
        _ if is_over => ("End the encounter", Action::EndFight),
        (None, _) if fight.surprised.is_some() && fight.round == 0 => {
            ("Surprise round", Action::Next)
        }
        (None, _) => ("Roll initiative", Action::Next),
        (Some(Side::Foes), _) if foes_wait => ("Foes attack", Action::FoesAttack),
        (_, Some(next)) => (next.turn_words(), Action::Next),
        (_, None) => ("Next round", Action::Next),
    })
}

impl Encounter {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        let Some(fight) = scene.game.fight().filter(|_| !self.is_adding_foes) else {
            self.is_adding_foes &= !self.bestiary.ui(ui, scene) && scene.game.fight().is_some();
            return;
        };
        sides(ui, |ui| title_ui(ui, fight), |ui| self.controls_ui(ui, scene));
        ui.horizontal(|ui| facts_ui(ui, scene, fight));

        let selected = self.selected.as_ref().and_then(|name| scene.game.combatant(name));
        let selected = selected.or_else(|| scene.game.side(Side::Foes).next());
        let longest = [Side::Party, Side::Foes]
            .map(|side| scene.game.side(side).count())
            .into_iter()
            .fold(0, usize::max);
        let height = table_height(longest).min(ui.available_height() - DETAIL_HEIGHT);
        fill(ui, height, |ui| {
            for (mut column, side) in
                columns(ui, [1.0, 1.0], 16.0).into_iter().zip([Side::Party, Side::Foes])
            {
                if let Some(clicked) =
                    rows::ui(&mut column, scene, fight, side, selected.map(|one| one.name()))
                {
                    self.selected = Some(clicked);
                }
            }
        });
        if let Some(selected) = selected {
            card(ui, |ui| {
                fill(ui, f32::INFINITY, |ui| detail::ui(ui, scene, selected, &mut self.modifier))
            });
        }
    }

    /// Laid out from the right.
    fn controls_ui(&mut self, ui: &mut Ui, scene: Scene<'_>) {
        let Some((label, step)) = next_step(scene.game) else { return };
        scene.button(
            ui,
            Press::new(label).primary().hint(MenuItem::Advance.keys(ui.ctx())),
            step.clone(),
        );
        if step != Action::Next {
            scene.button(ui, Press::new("Next turn"), Action::Next);
        }
        if step != Action::EndFight {
            scene.button(ui, Press::new("End the encounter").labelled("End"), Action::EndFight);
        }
        scene.button(
            ui,
            Press::new("Morale")
                .quiet()
                .hint("Checks now. It is also checked whenever it falls due."),
            Action::Morale,
        );
        self.is_adding_foes = Press::new("More foes").icon(Icon::Plus).quiet().clicked(ui);
    }
}

fn title_ui(ui: &mut Ui, fight: &Fight) {
    heading(
        ui,
        if fight.round == 0 { "An encounter".into() } else { format!("Round {}", fight.round) },
    );
    fight.acting().into_iter().for_each(|side| _ = chip(ui, Tone::Ember, side.turn_words()));
}

fn facts_ui(ui: &mut Ui, scene: Scene<'_>, fight: &Fight) {
    if let Some(typed) = Input::new("Distance", 48.0).centred().small().edited(ui, fight.distance) {
        scene.try_act(number(&typed).map(Action::Distance));
    }
    say(ui, Tone::Muted, format!("{} apart", fight.setting.unit()));
    let surprise = |side: Option<Side>| {
        format!("{} surprised", capitalised(side.map_or("nobody", Side::word)))
    };
    Popup::menu(&Press::new(surprise(fight.surprised)).icon(Icon::ChevronDown).quiet().show(ui))
        .show(|ui| {
            [None, Some(Side::Party), Some(Side::Foes)]
                .into_iter()
                .for_each(|side| scene.menu_item(ui, surprise(side), Action::Surprise(side)));
        });
    if !fight.reaction.is_empty() {
        say(ui, Tone::Muted, format!("Reaction: {}", fight.reaction));
    }
    if scene.game.xp_won() > 0 {
        chip(ui, Tone::Good, format!("{} XP won", grouped(scene.game.xp_won())));
    }
}
