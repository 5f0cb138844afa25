//! The encounter tracker.

mod attack;
mod bestiary;
mod detail;
mod foe_figures;
mod giving;
mod header;
mod hiring;
mod meeting;
mod prepared_fights;
mod rows;
mod short_names;
mod side;
mod targets;
mod trade;
mod verbs;
mod vessel_card;

use egui::Ui;
use lucide_icons::Icon;

use crate::campaign::{InitiativeSlot, Side};
use crate::derived::{Creature, Game, PlannedAttack};
use crate::play::{Action, AttackRequest, EncounterAction, RoundAction};
use crate::ui::game_widgets::uses::cast;
use crate::ui::intent::ViewContext;
use crate::ui::modal_request::ModalRequest;
use crate::ui::widgets::{Button, Tone, card, columns, fill, small};
use crate::units::Name;

#[derive(Default)]
pub struct EncounterPanel {
    bestiary: bestiary::Bestiary,
    meeting: meeting::MeetingCard,
    is_adding_foes: bool,
    /// The creature that was clicked. `None` means whoever attacks next.
    selected: Option<Name>,
    /// Whether the selected creature had yet to act in the last frame.
    was_waiting: bool,
    /// The attack being set up on the card.
    draft: Option<AttackRequest>,
    /// The journal's length in the last frame. When it changes, the draft is dropped.
    last_journal_length: usize,
    party: side::SideTable,
    foes: side::SideTable,
}

/// The least height of the card under the party.
const CARD_HEIGHT: f32 = 200.0;
/// The height of the line under the foes.
const COUNT_HITS_HEIGHT: f32 = 28.0;

/// The label and action of the most likely next step in the fight.
pub fn next_step(game: &Game) -> Option<(String, Action)> {
    let fight = game.fight()?;
    let foes_wait = game.referee_is_to_act(Side::Foes);
    let (label, action) = match (fight.acting(), game.next_initiative_slot()) {
        _ if game.is_decided() => ("End the encounter", EncounterAction::EndFight.into()),
        (None, _) if fight.surprised.is_some() && fight.round == 0 => {
            ("Surprise round", RoundAction::Next.into())
        }
        (None, _) => ("Roll initiative", RoundAction::Next.into()),
        (Some(InitiativeSlot::One(who)), _) if foes_wait => {
            return Some((format!("Attack with {who}"), RoundAction::FoesAttack.into()));
        }
        _ if foes_wait => ("Foes attack", RoundAction::FoesAttack.into()),
        _ if game.referee_is_to_act(Side::Party) => {
            ("Allies attack", RoundAction::AlliesAttack.into())
        }
        _ if let Some((who, spell)) = declared_spell_due(game) => {
            return Some((format!("Cast {spell}"), cast(who.caster(), spell, None)));
        }
        (_, Some((_, next))) => {
            return Some((format!("Next: {}", next.words()), RoundAction::Next.into()));
        }
        (_, None) => ("Next round", RoundAction::Next.into()),
    };
    Some((label.into(), action))
}

/// A character whose turn it is, and the spell that they declared for it.
fn declared_spell_due(game: &Game) -> Option<(Creature<'_>, &Name)> {
    let round = game.fight()?.round;
    game.creatures().filter(|who| who.sheet().is_some()).find_map(|who| {
        let (spell, due) = who.turn()?.declared.as_ref()?;
        (*due == round && who.is_up() && who.incapacity().is_none()).then_some((who, spell))
    })
}

impl EncounterPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: ViewContext<'_>) {
        let game = cx.game;
        let Some(fight) = game.fight().filter(|_| !self.is_adding_foes) else {
            self.is_adding_foes &= !self.bestiary.ui(ui, cx) && game.fight().is_some();
            return;
        };
        ui.spacing_mut().item_spacing.y = 4.0;
        self.is_adding_foes = header::ui(ui, cx, fight);
        self.meeting.ui(ui, cx, fight);
        let selected = self.selection(game);
        let is_stale =
            std::mem::replace(&mut self.last_journal_length, game.campaign.journal.len())
                != game.campaign.journal.len();
        self.draft.take_if(|draft| is_stale || Some(&draft.who) != selected.map(Creature::name));

        ui.add_space(4.0);
        let [mut left, mut right] = columns(ui, [1.09, 1.0], 12.0);
        let volley =
            if game.side(Side::Foes).any(Creature::is_up) { game.volley() } else { Vec::new() };
        let up = whoever_is_up(game, selected);
        let rows = rows::RowContext {
            cx,
            selected: selected.map(Creature::name),
            up: up.map(Creature::name),
            aimed_at: up.and_then(Creature::target).map(Creature::name),
            draft: self.draft.as_ref(),
        };
        let under_the_foes = if volley.is_empty() { 0.0 } else { COUNT_HITS_HEIGHT };
        let for_the_card = CARD_HEIGHT.min(left.available_height() * 0.45);
        let in_the_party = self.party.ui(&mut left, rows, Side::Party, for_the_card);
        let clicked = in_the_party.or(self.foes.ui(&mut right, rows, Side::Foes, under_the_foes));
        left.add_space(4.0);
        if !volley.is_empty() {
            mob_ui(&mut right, cx, &volley);
        }
        if right.available_height() > CARD_HEIGHT / 2.0 {
            right.add_space(4.0);
            card(&mut right, |ui| fill(ui, f32::INFINITY, |ui| detail::kinds_ui(ui, game)));
        }
        if let Some(selected) = selected {
            card(&mut left, |ui| {
                fill(ui, f32::INFINITY, |ui| detail::ui(ui, cx, selected, &mut self.draft))
            });
        }
        if let Some(clicked) = clicked {
            (self.selected, self.was_waiting) = (Some(clicked), false);
        }
    }

    /// The creature whose card is shown. One that was clicked stays selected until it acts.
    fn selection<'a>(&mut self, game: &'a Game) -> Option<Creature<'a>> {
        let clicked = self.selected.as_ref().and_then(|name| game.creature(name));
        let is_waiting = clicked.is_some_and(|one| one.turn().is_none_or(|turn| !turn.acted));
        let has_just_acted = std::mem::replace(&mut self.was_waiting, is_waiting) && !is_waiting;
        self.selected.take_if(|_| has_just_acted);
        let next = || {
            game.creatures()
                .find(|one| one.is_up() && one.is_waiting())
                .or_else(|| game.next_attacker())
        };
        clicked.filter(|_| !has_just_acted).or_else(next).or_else(|| game.creatures().next())
    }

    /// The attack set up on the card, or else the usual attack of the selected or next party
    /// member.
    pub fn next_attack(&self, game: &Game) -> Option<Action> {
        let clicked = self
            .selected
            .as_ref()
            .and_then(|name| game.creature(name))
            .filter(|one| one.side() == Side::Party && one.is_waiting());
        let usual = || {
            Some(AttackRequest {
                who: clicked.or_else(|| game.next_attacker())?.name().clone(),
                ..AttackRequest::default()
            })
        };
        self.draft
            .clone()
            .filter(|_| self.last_journal_length == game.campaign.journal.len())
            .or_else(usual)
            .map(|attack| RoundAction::Attack { attack }.into())
    }
}

/// The one whose own turn it is, or in the party's turn, the one who attacks next.
fn whoever_is_up<'a>(game: &'a Game, selected: Option<Creature<'a>>) -> Option<Creature<'a>> {
    if let Some(who) = game.fight()?.acting()?.creature() {
        return game.creature(who);
    }
    let is_due = |one: &Creature<'_>| one.side() == Side::Party && one.is_up() && one.is_waiting();
    selected.filter(is_due).or_else(|| game.next_attacker().filter(is_due))
}

fn mob_ui(ui: &mut Ui, cx: ViewContext<'_>, volley: &[PlannedAttack]) {
    ui.spacing_mut().interact_size.y = 24.0;
    ui.horizontal(|ui| {
        let button = Button::new("Count the hits")
            .labelled("Real dice")
            .icon(Icon::Dices)
            .small()
            .hint("Roll a handful for each target, and type how many hit");
        cx.outbox.button(ui, button, ModalRequest::CountHits);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        small(ui, Tone::Plain, PlannedAttack::summary(volley));
    });
}
