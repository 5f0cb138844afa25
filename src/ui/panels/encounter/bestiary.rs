//! Choosing the monsters for an encounter.

use egui::{Grid, Popup, Ui};
use lucide_icons::Icon;

use crate::play::{Action, Group};
use crate::rules::{Attack, Monster, Save};
use crate::sheet::Game;
use crate::ui::intent::Scene;
use crate::ui::widgets::{
    Heading, Input, Press, Tone, card, columns, fill, heading, say, scroll, sides, strong, table,
};
use crate::units::Name;
use crate::units::words::{capitalised, listed};

#[derive(Default)]
pub struct Bestiary {
    search: String,
    number: String,
    selected: Option<Name>,
}

impl Bestiary {
    /// Whether the referee is done with it.
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>) -> bool {
        let (game, mut is_done) = (scene.game, false);
        let is_fighting = game.fight().is_some();
        sides(
            ui,
            |ui| {
                _ = heading(
                    ui,
                    if is_fighting { "Who joins the fight?" } else { "What does the party meet?" },
                )
            },
            |ui| {
                is_done = is_fighting && Press::new("Back to the fight").clicked(ui);
                Popup::menu(&Press::new("Roll on a table").icon(Icon::Dices).show(ui)).show(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    for table in game.rules.tables.names() {
                        if ui.button(capitalised(table)).clicked() {
                            scene.act(Action::Encounter(table.clone()));
                            is_done = true;
                        }
                    }
                });
            },
        );
        let [mut left, mut right] = columns(ui, [1.0, 1.1], 16.0);
        let was_entered = Input::new("Search the monsters", left.available_width())
            .hint("Search the monsters")
            .entered(&mut left, &mut self.search);
        let wanted = Name::from(self.search.as_str());
        let mut found: Vec<&Monster> = game
            .rules
            .monsters
            .offered()
            .iter()
            .map(|monster| &**monster)
            .filter(|monster| monster.name.contains(&wanted))
            .collect();
        found.sort_by_key(|monster| (monster.name.fit(&wanted).is_none(), monster.name.as_str()));
        let Some(chosen) = found
            .iter()
            .find(|monster| Some(&monster.name) == self.selected.as_ref())
            .or(found.first())
            .copied()
        else {
            say(
                &mut left,
                Tone::Faint,
                "No monster has that in its name. Your own go under \"monsters\" in the campaign file.",
            );
            return is_done;
        };
        let headings = [
            Heading::rest("Monster"),
            Heading::number("HD", 52.0),
            Heading::number("AC", 56.0),
            Heading::number("XP", 48.0),
        ];
        let clicked = table(&mut left, "monsters", &headings, found.len(), |index, cells| {
            let monster = found[index];
            cells.select(monster.name == chosen.name);
            cells.text(Tone::Plain, &monster.name);
            cells.text(Tone::Muted, monster.hd);
            cells.text(Tone::Muted, game.ac_text(monster.ac.into()));
            cells.text(Tone::Muted, game.rules.xp_of(monster));
        });
        clicked.into_iter().for_each(|index| self.selected = Some(found[index].name.clone()));
        card(&mut right, |ui| {
            fill(ui, f32::INFINITY, |ui| self.chosen_ui(ui, scene, chosen, was_entered))
        }) || is_done
    }

    /// Whether it was sent into the fight.
    fn chosen_ui(
        &mut self,
        ui: &mut Ui,
        scene: Scene<'_>,
        monster: &Monster,
        takes_focus: bool,
    ) -> bool {
        let mut is_sent = false;
        sides(
            ui,
            |ui| _ = heading(ui, &monster.name),
            |ui| {
                let label =
                    if scene.game.fight().is_some() { "Add them" } else { "Start the encounter" };
                is_sent = Press::new(label).primary().clicked(ui);
                let usual = monster
                    .usual_number(scene.game.in_the_wild())
                    .map_or_else(|| "1".into(), ToString::to_string);
                let input = Input::new("How many", 64.0).hint(usual).centred();
                let id = input.id();
                is_sent |= input.entered(ui, &mut self.number);
                if takes_focus {
                    ui.memory_mut(|memory| memory.request_focus(id));
                }
            },
        );
        scroll(ui, "stat block", |ui| stat_block_ui(ui, scene.game, monster));
        if is_sent {
            let typed = std::mem::take(&mut self.number);
            let number =
                Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose();
            scene.try_act(number.map(|number| {
                Action::Fight(vec![Group { number, monster: monster.name.clone() }])
            }));
        }
        is_sent
    }
}

fn stat_block_ui(ui: &mut Ui, game: &Game, monster: &Monster) {
    let attack = |attack: &Attack| {
        let count =
            if attack.times() > 1 { format!("{} × ", attack.times()) } else { String::new() };
        let damage = attack.damage.as_ref().map(|dice| format!(" {dice}")).unwrap_or_default();
        format!("{count}{}{damage}", attack.name)
    };
    let speeds = [("", monster.speed), (" flying", monster.fly), (" swimming", monster.swim)];
    let numbers = [("", &monster.appearing), (" in the wild", &monster.in_the_wild)];
    let saves = Save::ALL.map(|save| {
        format!("{}{}", capitalised(&save.word()[..1]), game.rules.saves_of(monster).against(save))
    });
    let facts = [
        ("Armour class", game.ac_text(monster.ac.into())),
        ("Hit dice", monster.hd.to_string()),
        (
            "Attacks",
            listed(
                monster.routines().map(|routine| listed(routine.iter().map(attack), "and")),
                "or",
            ),
        ),
        ("To hit", format!("{:+}", game.rules.attack_bonus_of(monster))),
        (
            "Speed",
            listed(
                speeds.into_iter().filter_map(|(how, speed)| Some(format!("{}'{how}", speed?))),
                "or",
            ),
        ),
        ("Saves", saves.join("  ")),
        ("Morale", monster.morale.map_or_else(|| "never checks".into(), |score| score.to_string())),
        (
            "Appearing",
            listed(
                numbers
                    .into_iter()
                    .filter_map(|(place, dice)| Some(format!("{}{place}", dice.as_ref()?))),
                "or",
            ),
        ),
        ("Treasure", monster.treasure.clone()),
    ];
    ui.spacing_mut().interact_size.y = 0.0;
    Grid::new("facts").num_columns(2).spacing([16.0, 6.0]).show(ui, |ui| {
        for (caption, fact) in facts.into_iter().filter(|(_, fact)| !fact.is_empty()) {
            say(ui, Tone::Faint, caption);
            ui.add(egui::Label::new(fact).wrap());
            ui.end_row();
        }
    });
    ui.separator();
    notes_ui(ui, monster);
}

/// What is left for the referee to run.
pub fn notes_ui(ui: &mut Ui, monster: &Monster) {
    for attack in monster.routines().flatten().filter(|attack| !attack.effect.is_empty()) {
        strong(ui, Tone::Muted, format!("{}: {}", capitalised(&attack.name), attack.effect));
    }
    let traits = [
        monster.undead.then(|| "Undead.".into()),
        monster.surprises.map(|chance| format!("Surprises on {chance}-in-6.")),
    ];
    monster
        .notes
        .iter()
        .cloned()
        .chain(traits.into_iter().flatten())
        .for_each(|note| _ = say(ui, Tone::Muted, note));
}
