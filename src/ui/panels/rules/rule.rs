//! One rule: what it says, what it displaces or needs, and its figures to type over.

use egui::Ui;
use lucide_icons::Icon;

use super::figures;
use crate::derived::Game;
use crate::play::field_tables::rule_figures;
use crate::play::{RulePlacement, RulesAction};
use crate::rules::vocabulary::{IdlePart, Naming};
use crate::rules::{CaptionedFigure, ChangedFigure, Listed, Source};
use crate::ui::game_widgets::fields::bare_field_ui;
use crate::ui::game_widgets::magic_words::handling_ui;
use crate::ui::intent::ViewContext;
use crate::ui::rule_editor::RuleEditor;
use crate::ui::widgets::{Button, Tone, chip, heading, say, scroll, section, sides, small};
use crate::units::Name;
use crate::units::words::{self};

/// What takes too long to work out for every frame.
pub struct RuleFacts {
    rulings: Vec<(Name, String)>,
    figures: Vec<CaptionedFigure>,
    changed: Vec<ChangedFigure>,
    idle: Vec<IdlePart>,
}

impl RuleFacts {
    pub fn of(listed: &Listed, game: &Game) -> Self {
        let (rule, rules) = (&listed.rule, &game.rules);
        let usual = rules.library.rule(&listed.id).map_or(rule, |usual| &usual.rule);
        // Only a rule that the referee has written or changed can have a part that does nothing.
        let is_theirs = rules.library.is_own(listed)
            || game.campaign.changes.iter().any(|it| it.rule == listed.id);
        Self {
            rulings: rule
                .figures()
                .into_iter()
                .filter(|it| it.is_ruling())
                .map(|it| (it.label, it.text))
                .collect(),
            figures: rule.captioned_figures(),
            changed: rule.figures_changed_from(usual),
            idle: if is_theirs { rule.idle_parts(rules, Naming::Form) } else { Vec::new() },
        }
    }
}

/// Returns an editor, if the referee has asked to edit or copy the rule.
pub fn ui(
    ui: &mut Ui,
    cx: ViewContext<'_>,
    listed: &Source,
    facts: &RuleFacts,
) -> Option<RuleEditor> {
    let (rule, mut editor) = (&listed.rule, None);
    sides(
        ui,
        |ui| _ = heading(ui, &rule.title),
        |ui| {
            if Button::only(Icon::Copy, "Make a copy").clicked(ui) {
                editor = Some(RuleEditor::copy_of(listed, cx.game));
            }
            let is_own = cx.game.rules.library.is_own(listed);
            if is_own && Button::new("Edit").icon(Icon::Pencil).clicked(ui) {
                editor = Some(RuleEditor::own_rule(listed, cx.game));
            }
            handling_ui(ui, rule.handling);
            chip(ui, Tone::Faint, rule.area);
        },
    );
    scroll(ui, listed.id.as_str(), |ui| {
        say(ui, Tone::Plain, &rule.summary);
        changes_ui(ui, &facts.changed);
        relations_ui(ui, cx, listed);
        facts.idle.iter().for_each(|idle| _ = small(ui, Tone::Warning, &idle.reason));
        if !rule.stand_ins.is_empty() {
            section(ui, "Made up by us, as the source has none");
            rule.stand_ins.iter().for_each(|text| _ = say(ui, Tone::Muted, text));
        }
        rulings_ui(ui, cx, listed, &facts.rulings);
        figures::ui(ui, cx, listed, &facts.figures);
        if cx.game.campaign.changes.iter().any(|change| change.rule == listed.id)
            && Button::new("Reset to the pack's").icon(Icon::Undo2).clicked(ui)
        {
            cx.propose(RulesAction::ResetRule { rule: listed.id.clone() });
        }
        small(ui, Tone::Faint, format!("In a campaign's file, this is \"{}\".", listed.id));
    });
    editor
}

fn relations_ui(ui: &mut Ui, cx: ViewContext<'_>, listed: &Listed) {
    let rules = &cx.game.rules;
    let offer = |ui: &mut Ui, label: &str, id, placing| {
        if Button::new(label).small().clicked(ui) {
            cx.propose(RulesAction::PlaceRule { name: Clone::clone(id), placing });
        }
    };
    for needed in &listed.rule.needs {
        let title =
            rules.rule(needed).map_or_else(|| needed.to_string(), |needed| needed.citation());
        small(
            ui,
            if rules.is_on(needed) { Tone::Muted } else { Tone::Danger },
            format!("It needs {title}."),
        );
        if !rules.is_chosen(needed) {
            offer(ui, "Switch that on", needed, RulePlacement::On);
        }
    }
    for other in rules.in_force.iter().filter(|_| rules.is_on(&listed.id)) {
        let won = rules.displaced(other).into_iter().filter(|(_, winner)| winner.id == listed.id);
        let questions = words::listed(won.map(|(question, _)| question), "and");
        if !questions.is_empty() {
            small(ui, Tone::Muted, format!("For {questions}, it displaces {}.", other.citation()));
        }
    }
    let lost = rules.displaced(listed);
    for (question, winner) in &lost {
        small(ui, Tone::Warning, format!("For {question}, it gives way to {}.", winner.citation()));
    }
    if !lost.is_empty() {
        offer(ui, "Prefer this rule", &listed.id, RulePlacement::Last);
    }
}

/// The summary quotes a changed figure only where it can, so each is stated here too.
fn changes_ui(ui: &mut Ui, changed: &[ChangedFigure]) {
    for ChangedFigure { caption, now, was, table } in changed {
        let was = was.as_ref().map(|was| format!(", in place of {was}")).unwrap_or_default();
        let now = if table.is_some() { "as below" } else { now };
        small(ui, Tone::Ember, format!("{caption}, at this table: {now}{was}."));
    }
}

fn rulings_ui(ui: &mut Ui, cx: ViewContext<'_>, listed: &Listed, rulings: &[(Name, String)]) {
    let full = (ui.available_width() - 8.0).max(40.0);
    if !rulings.is_empty() {
        section(ui, "Our rulings").on_hover_text("Where the source is silent. The words are for reading; the figures below are what the app goes by.");
    }
    for (label, text) in rulings {
        bare_field_ui(ui, cx, &rule_figures::field(label, text), listed, full);
    }
}
