//! Settling up: what to keep, set aside and tick off, and what each character would come out with.

use egui::Ui;
use lucide_icons::Icon;

use super::{coins, haul};
use crate::derived::{Game, Sheet, Split, accounts, shares};
use crate::dispatch::preview_game_after;
use crate::play::{HaulAction, HeavyShares, KeptValuables, SettleOptions, Stop};
use crate::ui::game_widgets::treasure::caches_ui;
use crate::ui::intent::ViewContext;
use crate::ui::modal_request::ModalRequest;
use crate::ui::widgets::{
    Button, Cells, ColumnHeading, Input, Memo, Tone, chip, explain, explained, given, picker, say,
    section, sides, small, strong, table, toggle, wrapped,
};
use crate::units::words::{capitalised, grouped, listed};
use crate::units::{Money, MoneyError};

#[derive(Default)]
pub struct SettleForm {
    terms: SettleOptions,
    fund: String,
    preview: Memo<SettleOptions, Result<Game, SettleError>>,
}

#[derive(Clone, Debug, thiserror::Error)]
enum SettleError {
    #[error(transparent)]
    Fund(#[from] MoneyError),
    #[error("{}", .0.words())]
    Stopped(Stop),
}

impl SettleForm {
    pub fn choices_ui(&mut self, ui: &mut Ui, cx: ViewContext<'_>) {
        let (game, haul, terms) = (cx.game, &cx.game.party().haul, &mut self.terms);
        terms
            .kept
            .retain(|(place, who)| *place < haul.valuables.len() && game.character(who).is_some());
        terms.funerals.retain(|dead| game.unburied().any(|sheet| sheet.character.name == *dead));
        ui.spacing_mut().item_spacing.y = 4.0;
        sides(
            ui,
            |ui| _ = section(ui, "In the haul"),
            |ui| {
                if haul.has_something_to_carry() {
                    let button = Button::new("Leave or load…").small().quiet();
                    cx.outbox.button(ui, button, ModalRequest::Loading);
                }
            },
        );
        let sums = [
            (!haul.coins.is_empty()).then(|| haul.coins.to_string()),
            (haul.xp > 0).then(|| format!("{} XP for monsters", grouped(haul.xp))),
        ];
        sums.into_iter().flatten().for_each(|sum| _ = say(ui, Tone::Plain, sum));
        for (place, item) in haul.valuables.iter().enumerate() {
            let keeper = terms
                .kept
                .iter()
                .find(|(kept, _)| *kept == place)
                .map(|(_, who)| format!("{who} keeps it"));
            let options = [("Sell".into(), None)].into_iter().chain(game.living().map(|sheet| {
                (format!("{} keeps it", sheet.character.name), Some(sheet.character.name.clone()))
            }));
            let words = format!(
                "{}, {}",
                capitalised(item),
                game.rules.sum(item.worth.share(item.count().into(), 1))
            );
            sides(
                ui,
                |ui| _ = say(ui, Tone::Plain, words),
                |ui| {
                    if let Some(who) = picker(
                        ui,
                        &format!("What becomes of valuable {}", place + 1),
                        110.0,
                        keeper.as_deref().unwrap_or("Sell"),
                        options,
                    ) {
                        terms.kept.retain(|(kept, _)| *kept != place);
                        terms.kept.extend(who.map(|who| (place, who)));
                    }
                },
            );
        }
        if !haul.valuables.is_empty() {
            let mut counts = terms.kept_valuables == KeptValuables::CountAgainstShare;
            ui.checkbox(&mut counts, "What is kept counts against a share").on_hover_text(
                "Someone who keeps more than their share takes no coin, and owes the others the rest.",
            );
            terms.kept_valuables =
                if counts { KeptValuables::CountAgainstShare } else { KeptValuables::Free };
        }
        haul::finds_ui(ui, cx);
        if haul.has_nothing_new() && haul.finds.is_empty() {
            say(
                ui,
                Tone::Faint,
                "Nothing yet. Monsters' XP and treasure come here when an encounter ends.",
            );
        }
        if !haul.left_over.is_empty() {
            say(ui, Tone::Muted, format!("{} left from the last split", haul.left_over));
        }
        if let Some(rule) = &game.rules.mechanisms.feats {
            ui.add_space(8.0);
            section(ui, "Feats");
            haul.feats.iter().for_each(|(feat, who)| {
                _ = small(ui, Tone::Muted, format!("{feat}: {}", listed(who, "and")))
            });
            wrapped(ui, |ui| {
                for (feat, percent) in &rule.list {
                    let button = Button::new(format!("Feat: {feat}"))
                        .labelled(format!("{feat} {percent}%"))
                        .small()
                        .hint("Right-click to record it now, for those who are here");
                    let response = if terms.feats.contains(feat) {
                        button.chosen(true).icon(Icon::Check)
                    } else {
                        button
                    }
                    .show(ui);
                    if response.clicked() {
                        toggle(&mut terms.feats, feat);
                    }
                    if response.secondary_clicked() {
                        cx.act(HaulAction::Feat { feat: feat.clone(), who: Vec::new() });
                    }
                }
            });
        }
        for (dead, funeral) in game.unburied().filter_map(|dead| Some((dead, game.funeral()?))) {
            if ui
                .checkbox(
                    &mut terms.funerals.contains(&dead.character.name),
                    format!("A funeral for {}", dead.character.name),
                )
                .on_hover_text(funeral.terms(*game.rules.mechanisms.standard))
                .changed()
            {
                toggle(&mut terms.funerals, &dead.character.name);
            }
        }
        ui.add_space(8.0);
        caches_ui(ui, cx, |_| true);
    }

    pub fn results_ui(&mut self, ui: &mut Ui, cx: ViewContext<'_>) {
        let game = cx.game;
        let fund = given(&self.fund).map(|typed| coins(game, typed)).transpose();
        self.terms.to_the_fund = fund.clone().ok().flatten().unwrap_or_default().worth();
        let preview = self
            .preview
            .get(game, SettleOptions { levelling: false, ..self.terms.clone() }, |terms| {
                preview_game_after(game, &HaulAction::Settle { terms: terms.clone() }.into())
                    .map_err(SettleError::Stopped)
            })
            .clone();
        let after = fund.map_err(SettleError::from).and(preview);
        let split = shares::split(game, Money::ZERO);
        let total = |ui: &mut Ui| {
            explain(
                strong(
                    ui,
                    Tone::Plain,
                    format!(
                        "{} and {} XP",
                        game.rules.sum(split.treasure),
                        grouped(split.xp.value)
                    ),
                ),
                "XP to split",
                || split.xp.clone(),
            );
            if let Some(left) = after
                .as_ref()
                .ok()
                .map(|after| after.party().haul.left_over)
                .filter(|left| !left.is_empty() || split.xp_left > 0)
            {
                small(
                    ui,
                    Tone::Faint,
                    format!("{} and {} XP left over", game.rules.sum(left.worth()), split.xp_left),
                );
            }
        };
        let mut is_settled = false;
        sides(ui, total, |ui| {
            let button = Button::new("Split the haul")
                .icon(Icon::Coins)
                .primary()
                .barred(after.as_ref().err());
            is_settled =
                cx.button(ui, button, HaulAction::Settle { terms: self.terms.clone() }).clicked();
        });
        ui.horizontal(|ui| {
            say(ui, Tone::Muted, "To the party fund");
            Input::new("To the party fund", 90.0)
                .hint(format!("0 {}", *game.rules.mechanisms.standard))
                .small()
                .show(ui, &mut self.fund);
            ui.checkbox(&mut self.terms.levelling, "Level up whoever can");
        });
        after.iter().for_each(|after| {
            banking_ui(ui, game, after, &mut self.terms.heavy_shares);
            new_debts_ui(ui, game, after);
        });
        let has_a_share = |sheet: &Sheet<'_>| {
            split.shares.iter().any(|share| share.who == sheet.character.name)
                || (sheet.is_in_play()
                    && game.campaign.party_of(sheet.character).name == game.party().name)
        };
        let sheets: Vec<Sheet<'_>> = game.sheets().filter(has_a_share).collect();
        let headings = [
            ColumnHeading::rest("Share"),
            ColumnHeading::number("Coin", 132.0),
            ColumnHeading::number("XP", 56.0),
            ColumnHeading::number("XP in all", 60.0),
            ColumnHeading::number("", 96.0),
        ];
        table(ui, "shares", &headings, sheets.len(), |index, cells| {
            let before = sheets[index];
            let after = after
                .as_ref()
                .ok()
                .and_then(|after| after.sheet(&before.character.name))
                .unwrap_or(before);
            result_ui(cells, cx, before, after, &split);
        });
        if is_settled {
            *self = Self {
                terms: SettleOptions {
                    levelling: self.terms.levelling,
                    kept_valuables: self.terms.kept_valuables,
                    ..SettleOptions::default()
                },
                ..Self::default()
            };
        }
    }
}

/// Offers the choice about heavy shares, once it makes a difference.
fn banking_ui(ui: &mut Ui, before: &Game, after: &Game, heavy: &mut HeavyShares) {
    let bank = |game: &Game| game.living().map(|sheet| sheet.character.bank.worth()).sum::<Money>();
    let mut is_banked = *heavy == HeavyShares::Banked;
    if !is_banked || bank(after) > bank(before) {
        ui.checkbox(&mut is_banked, "Bank coins that are too heavy to carry").on_hover_text(
            "They keep as many as do not slow them. In town, the bank pays for what they buy.",
        );
        *heavy = if is_banked { HeavyShares::Banked } else { HeavyShares::Carried };
    }
}

/// Who would owe whom, for having kept more than a share.
fn new_debts_ui(ui: &mut Ui, before: &Game, after: &Game) {
    let (old, mut new) = (accounts::debts(before), accounts::debts(after));
    new.retain(|debt| !old.contains(debt));
    if !new.is_empty() {
        let debts = listed(new.iter().map(|debt| accounts::debt_text(after, debt)), "and");
        small(ui, Tone::Warning, format!("After the split, {debts}."));
    }
}

fn result_ui(
    cells: &mut Cells<'_, '_, '_>,
    cx: ViewContext<'_>,
    before: Sheet<'_>,
    after: Sheet<'_>,
    split: &Split,
) {
    let (who, gained, rules) = (
        &before.character.name,
        i64::from(after.character.xp) - i64::from(before.character.xp),
        &cx.game.rules,
    );
    cells.title(who);
    cells.text(Tone::Plain, rules.sum(after.character.wealth() - before.character.wealth()));
    cells.cell(|ui| {
        explained(ui, "XP gained", format!("+{}", grouped(gained)), || {
            let mut xp = split
                .shares
                .iter()
                .find(|share| share.who == *who)
                .map(|share| share.xp.clone())
                .unwrap_or_default();
            let why = if after.character.xp == before.xp_cap() {
                "feats and funerals, and the one-level cap"
            } else {
                "feats and funerals"
            };
            xp.add(why, gained - xp.value, None);
            xp
        });
    });
    cells.text(Tone::Muted, grouped(after.character.xp));
    cells.cell(|ui| match after.can_level_up() {
        _ if before.can_level_up() => {
            _ = cx.button(
                ui,
                Button::new(format!("Level up {who}"))
                    .labelled("Level up")
                    .icon(Icon::ArrowUp)
                    .small(),
                HaulAction::LevelUp { who: who.clone() },
            )
        }
        true if after.character.xp == before.xp_cap() => {
            _ = chip(ui, Tone::Warning, "level, capped")
        }
        true => _ = chip(ui, Tone::Good, "a new level"),
        false => {}
    });
}
