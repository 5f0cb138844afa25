//! The bottom strip while an action waits for dice or a choice.

use egui::{Align, Id, Key, Layout, RichText, Ui, vec2};
use lucide_icons::Icon;

use super::command_bar::{is_stray_typing, run};
use crate::desk::{Answer, Waiting};
use crate::play::{Choice, Question, Roll};
use crate::ui::intent::{Intent, Move, Scene};
use crate::ui::theme;
use crate::ui::widgets::{Input, Press, Tone, caption_ui, glyph, say};

/// What has been typed for the question on show.
#[derive(Default)]
pub struct Form {
    question: Option<Id>,
    typed: Vec<String>,
    /// The field to put the caret in.
    focus: Option<usize>,
}

impl Form {
    pub fn ui(&mut self, ui: &mut Ui, scene: Scene<'_>, waiting: &Waiting, is_covered: bool) {
        let question = Some(Id::unique(waiting.mark()));
        if self.question != question {
            *self = Self { question, typed: Vec::new(), focus: Some(0) };
        }
        let send = |next| scene.outbox.send(Intent::Play(next));
        if !is_covered && ui.input(|input| input.key_pressed(Key::Escape)) {
            send(Move::Cancel);
        }
        if !is_covered && is_stray_typing(ui) {
            self.focus = Some(0);
        }
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 44.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let first = (!waiting.can_go_back()).then_some("This is the first question.");
                scene.outbox.button(
                    ui,
                    Press::new("Cancel").quiet().hint("Escape"),
                    Intent::Play(Move::Cancel),
                );
                scene.outbox.button(
                    ui,
                    Press::new("Back").quiet().barred(first),
                    Intent::Play(Move::Back),
                );
                if matches!(waiting.question, Question::Rolls { .. }) {
                    let press = Press::new("Roll the rest")
                        .quiet()
                        .hint("Rolls this and everything else that the action needs");
                    scene.outbox.button(ui, press, Intent::Play(Move::RollTheRest));
                }
                ui.with_layout(Layout::left_to_right(Align::Center).with_main_wrap(true), |ui| {
                    ui.label(glyph(Icon::Dices, 22.0).color(Tone::Ember.colour(ui)));
                    let answers = match &waiting.question {
                        Question::Rolls { title, rolls } => self.rolls_ui(ui, scene, title, rolls),
                        Question::Choice(choice) => self.choice_ui(ui, choice, is_covered),
                    };
                    if let Some(answers) = answers {
                        self.question = None;
                        send(Move::Answer(answers));
                    }
                });
            },
        );
    }

    fn rolls_ui(
        &mut self,
        ui: &mut Ui,
        scene: Scene<'_>,
        title: &str,
        rolls: &[Roll],
    ) -> Option<Vec<Answer>> {
        self.typed.resize(rolls.len(), String::new());
        let focus = self.focus.take();
        let mut entered = None;
        if let [roll] = rolls {
            prompt_ui(
                ui,
                &[title, &roll.subject]
                    .iter()
                    .filter(|part| !part.is_empty())
                    .copied()
                    .collect::<Vec<_>>()
                    .join(": "),
            );
            if !roll.hint.is_empty() {
                ui.label(
                    RichText::new(&roll.hint)
                        .font(theme::semibold(16.0))
                        .color(Tone::Ember.colour(ui)),
                );
            }
        } else {
            prompt_ui(ui, title);
        }
        ui.add_space(4.0);
        for (index, roll) in rolls.iter().enumerate() {
            let input = Input::new(format!("Roll {}: {}", index + 1, roll.subject), 72.0)
                .hint(roll.dice.pools());
            if focus == Some(index) {
                ui.memory_mut(|memory| memory.request_focus(input.id()));
            }
            let typed = &mut self.typed[index];
            let was_entered = match rolls.len() {
                1 => input.entered(ui, typed),
                _ => {
                    ui.allocate_ui(vec2(72.0, 44.0), |ui| {
                        caption_ui(ui, &roll.subject, |ui| input.small().entered(ui, typed))
                    })
                    .inner
                }
            };
            entered = entered.or(was_entered.then_some(index));
        }
        let is_blank = |typed: &String| typed.trim().is_empty();
        let label = if self.typed.iter().all(is_blank) { "Roll for me" } else { "Enter" };
        let hint = "Type the total that the dice show, or each face. Enter on an empty field has the app roll.";
        if Press::new(label).primary().hint(hint).clicked(ui) {
            return self.answers(scene, rolls);
        }
        let index = entered?;
        ui.ctx().request_repaint();
        // A question never blocks the referee: a command typed in its place goes ahead.
        if self.typed[index].trim_start().starts_with(char::is_alphabetic) {
            if run(scene, &self.typed[index]) {
                self.typed[index].clear();
            }
            self.focus = Some(index);
            return None;
        }
        self.focus = self.typed.iter().position(is_blank).filter(|_| !is_blank(&self.typed[index]));
        if self.focus.is_some() { None } else { self.answers(scene, rolls) }
    }

    /// A blank is rolled by the app.
    fn answers(&mut self, scene: Scene<'_>, rolls: &[Roll]) -> Option<Vec<Answer>> {
        let mut answers = Vec::new();
        for (index, (roll, typed)) in rolls.iter().zip(&mut self.typed).enumerate() {
            match roll.dice.read(typed) {
                _ if typed.trim().is_empty() => answers.push(Answer::RollForMe),
                Ok(rolled) => answers.push(Answer::Rolled(rolled)),
                Err(why) => {
                    typed.clear();
                    self.focus = Some(index);
                    scene.outbox.send(Intent::Complain(why));
                    return None;
                }
            }
        }
        Some(answers)
    }

    /// Enter takes the first option, and a letter takes the only one that begins with it.
    fn choice_ui(&mut self, ui: &mut Ui, choice: &Choice, is_covered: bool) -> Option<Vec<Answer>> {
        prompt_ui(ui, &choice.prompt);
        let takes_focus = self.focus.take().is_some();
        let mut chosen = None;
        for (index, option) in choice.options.iter().enumerate() {
            let response = Press::new(option).primary_if(index == 0).show(ui);
            if takes_focus && index == 0 {
                response.request_focus();
            }
            chosen = chosen.or(response.clicked().then_some(option));
        }
        let letter = ui.input(|input| {
            input.events.iter().find_map(|event| {
                if let egui::Event::Text(text) = event { Some(text.to_lowercase()) } else { None }
            })
        });
        if let Some(letter) = letter.filter(|_| !is_covered && !ui.ctx().text_edit_focused()) {
            let mut begun =
                choice.options.iter().filter(|option| option.to_lowercase().starts_with(&letter));
            chosen = chosen.or(begun.next().filter(|_| begun.next().is_none()));
        }
        say(ui, Tone::Faint, "or press its first letter");
        chosen.map(|option| vec![Answer::Chosen(option.clone())])
    }
}

fn prompt_ui(ui: &mut Ui, prompt: &str) {
    ui.label(RichText::new(prompt).font(theme::semibold(16.0)));
}
