//! What stands in the way: a refusal, or trouble with the file.

use egui::{Align2, Area, Grid, Id, Order, Rect, Ui, vec2};
use lucide_icons::Icon;

use crate::desk::{Filing, Refusal, Trouble};
use crate::store::{Conflict, Version};
use crate::ui::commands::MenuItem;
use crate::ui::intent::{Intent, Move, Outbox};
use crate::ui::modals::problems_ui;
use crate::ui::widgets::{Press, Tone, alert, say, sides, small, strong};

#[derive(Default)]
pub struct Alerts {
    /// About something typed, which never reached the desk.
    pub complaint: Option<String>,
    /// The conflicts on show, with the referee's choices so far.
    choices: Vec<Conflict>,
}

impl Alerts {
    /// Floats at the foot of `over`.
    pub fn refusal_ui(&self, ui: &Ui, outbox: &Outbox, refusal: Option<&Refusal>, over: Rect) {
        let Some(why) = self.complaint.as_ref().or(refusal.map(|refusal| &refusal.why)) else {
            return;
        };
        let area = Area::new(Id::unique("refusal"))
            .order(Order::Foreground)
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(over.center_bottom() - vec2(0.0, 12.0));
        area.fade_in(false).show(ui.ctx(), |ui| {
            ui.set_width((over.width() - 32.0).clamp(0.0, 720.0));
            alert(ui, Tone::Warning, |ui| {
                egui::Sides::new().height(28.0).shrink_left().wrap().show(
                    ui,
                    |ui| say(ui, Tone::Plain, why),
                    |ui| {
                        outbox.button(ui, Press::only(Icon::X, "Dismiss"), Intent::Dismiss);
                        if self.complaint.is_none()
                            && refusal.is_some_and(Refusal::can_be_overruled)
                        {
                            outbox.button(
                                ui,
                                Press::new("Overrule").hint("Do it anyway"),
                                Intent::Play(Move::Overrule),
                            );
                        }
                    },
                );
            });
        });
    }

    /// Stands above the panel for as long as the trouble lasts. Play goes on under it.
    pub fn file_ui(&mut self, ui: &mut Ui, outbox: &Outbox, filing: &Filing) {
        let save_as = |ui: &mut Ui| {
            _ = outbox.button(ui, Press::new("Save as…"), Intent::Menu(MenuItem::SaveAs))
        };
        match filing.trouble() {
            Some(Trouble::Broken(problems)) => alert(ui, Tone::Danger, |ui| {
                let text = "The file has a mistake, and will not be written until it is fixed. Play on: your work is kept.";
                sides(ui, |ui| _ = strong(ui, Tone::Plain, text), save_as);
                problems_ui(ui, problems, 90.0);
            }),
            Some(Trouble::Unwritable(problem)) => alert(ui, Tone::Danger, |ui| {
                sides(
                    ui,
                    |ui| _ = strong(ui, Tone::Plain, &problem.message),
                    |ui| {
                        save_as(ui);
                        outbox.button(ui, Press::new("Try again"), Intent::Menu(MenuItem::Save));
                    },
                );
                small(ui, Tone::Muted, problem.file.display());
            }),
            Some(Trouble::Clash { conflicts, .. }) => {
                alert(ui, Tone::Warning, |ui| self.clash_ui(ui, outbox, conflicts))
            }
            None if filing.remark.is_some() || !filing.warnings.0.is_empty() => {
                alert(ui, Tone::Warning, |ui| {
                    let text = filing
                        .remark
                        .unwrap_or("The file opened, but something in it may be a slip.");
                    sides(
                        ui,
                        |ui| _ = strong(ui, Tone::Plain, text),
                        |ui| {
                            _ = outbox.button(
                                ui,
                                Press::only(Icon::X, "Dismiss the warnings"),
                                Intent::DismissWarnings,
                            )
                        },
                    );
                    problems_ui(ui, &filing.warnings, 90.0);
                })
            }
            None => {}
        }
    }

    fn clash_ui(&mut self, ui: &mut Ui, outbox: &Outbox, conflicts: &[Conflict]) {
        let with_choice = |conflict: &Conflict| {
            let keep = Version::chosen(&self.choices, &conflict.place);
            Conflict { keep, ..conflict.clone() }
        };
        self.choices = conflicts.iter().map(with_choice).collect();
        let mut is_settled = false;
        let text = "The file and the window both changed these. Everything else is merged.";
        sides(
            ui,
            |ui| _ = strong(ui, Tone::Plain, text),
            |ui| is_settled = Press::new("Keep the chosen").primary().clicked(ui),
        );
        egui::ScrollArea::vertical().max_height(130.0).show(ui, |ui| {
            Grid::new("conflicts").spacing([24.0, 4.0]).show(ui, |ui| {
                for Conflict { place, window, file, keep } in &mut self.choices {
                    say(ui, Tone::Muted, &place);
                    for (version, side, value) in
                        [(Version::Window, "Window", window), (Version::File, "File", file)]
                    {
                        let value = value.as_deref().unwrap_or("left out");
                        let short: String = value.chars().take(32).collect();
                        ui.radio_value(keep, version, format!("{side}: {short}"))
                            .on_hover_text(value);
                    }
                    ui.end_row();
                }
            });
        });
        if is_settled {
            outbox.send(Intent::Resolve(std::mem::take(&mut self.choices)));
        }
    }
}
