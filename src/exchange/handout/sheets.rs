//! Character sheets, with a part for each thing that the rules in force keep count of.

use maud::{Markup, html};

use super::{chosen, document, facts, joined, masthead, signed};
use crate::campaign::{Item, Place, Reach};
use crate::exchange::PlayersView;
use crate::rules::{Ability, Save};
use crate::sheet::{Sheet, Situation};
use crate::units::words::{capitalised, grouped};
use crate::units::{Money, Name};

pub fn page(view: &PlayersView, who: &[Name]) -> Result<String, String> {
    Ok(document(
        view,
        "character sheets",
        html! { @for one in chosen(view, who)? { article.sheet { (sheet(one)) } } },
    ))
}

fn sheet(sheet: Sheet<'_>) -> Markup {
    let particulars = [
        Some(sheet.calling()),
        sheet.alignment().map(|alignment| alignment.to_string()),
        sheet.employer.as_ref().map(|employer| format!("in {employer}'s service")),
        (!sheet.player.is_empty()).then(|| format!("played by {}", sheet.player)),
    ];
    html! {
        (masthead(sheet.game, sheet.name.as_str(), particulars.into_iter().flatten().collect::<Vec<_>>().join(" · ")))
        (figures(sheet))
        div.halves {
            div { (attacks(sheet)) (skills(sheet)) (training(sheet)) (magic(sheet)) }
            div { (gear(sheet)) (purse(sheet)) section { h2 { "Notes" } (lines(5)) } }
        }
    }
}

fn boxed(caption: &str, figure: impl maud::Render, note: impl maud::Render) -> Markup {
    html! { div.box { small { (caption) } strong { (figure) } small { (note) } } }
}

fn lines(count: usize) -> Markup {
    html! { @for _ in 0..count { div.line {} } }
}

fn figures(sheet: Sheet<'_>) -> Markup {
    let game = sheet.game;
    let [melee, missile] = [Reach::Melee, Reach::Missile]
        .map(|reach| game.ac_text(sheet.ac(Situation::at(reach)).value));
    let (attack, speed, bonus) =
        (sheet.attack_bonus().value, sheet.speed().value, sheet.xp_bonus().value);
    let next =
        sheet.next_level_at().map_or("top level".into(), |xp| format!("next at {}", grouped(xp)));
    html! {
        div.boxes { @for ability in Ability::ALL { (boxed(ability.abbreviation(), sheet.abilities.score(ability), signed(sheet.modifier(ability)))) } }
        div.boxes {
            (boxed("Hit points", sheet.max_hp(), format!("now {} · {}", sheet.hp(), sheet.hit_dice())))
            (boxed("Armour class", &melee, if missile == melee { String::new() } else { format!("{missile} against missiles") }))
            (boxed("Attack", signed(attack), format!("THAC0 {}", 19 - attack)))
            (boxed("Speed", format!("{speed}'"), format!("{}' a round", speed / 3)))
            (boxed("XP", grouped(sheet.xp), if bonus == 0 { next } else { format!("{next} · {bonus:+}%") }))
        }
        div.boxes { @for save in Save::ALL {
            @let bonus = sheet.as_combatant().save_bonus(save, false).value;
            (boxed(save.word(), sheet.save(save).value, if bonus == 0 { "save".into() } else { format!("save at {bonus:+}") }))
        } }
    }
}

fn attacks(sheet: Sheet<'_>) -> Markup {
    html! { section { h2 { "Attacks" }
        table { tr { th { "Weapon" } th.n { "To hit" } th.n { "Damage" } }
            @for strike in sheet.strikes() { tr {
                td { (capitalised(&strike.arm.name)) @if strike.arm.reach == Reach::Missile { small { " missile" } } @if strike.arm.is_slow { small { " slow" } } }
                td.n { (signed(strike.bonus.value)) } td.n { (strike.blow.text()) }
            } }
        }
        (lines(1))
    } }
}

fn skills(sheet: Sheet<'_>) -> Markup {
    let (skills, tracks) = (sheet.skills(), sheet.game.rules.tracks.offered());
    html! {
        @if !skills.is_empty() { section { h2 { "Skills" } div.pairs { @for rating in &skills { p { span { (capitalised(&rating.skill.name)) } b { (rating.in_words()) } } } } } }
        @for track in tracks { section { h2 { (track.name) }
            p { @for (steps, level) in track.levels.iter().enumerate() { span.tick { (if steps == usize::from(sheet.steps_along(&track.name)) { "☒ " } else { "☐ " }) (level.name) } " " } }
        } }
    }
}

fn training(sheet: Sheet<'_>) -> Markup {
    html! { section { h2 { "Abilities and training" }
        (facts([
            ("Languages", joined(sheet.spoken())),
            ("Proficient", joined(&sheet.proficient)),
            ("Specialised", joined(&sheet.specialised)),
            ("Talents", joined(&sheet.talents)),
            ("Techniques", joined(&sheet.techniques)),
            ("Conditions", joined(sheet.conditions.iter().map(|borne| &borne.name))),
            ("Retainers", joined(sheet.retainers().map(|retainer| retainer.name.clone()))),
        ]))
        @for reminder in sheet.as_combatant().reminders() { p.quiet { (reminder) } }
    } }
}

fn magic(sheet: Sheet<'_>) -> Markup {
    let slots = sheet.spell_slots();
    let castable = sheet.open_spells().filter(|spell| {
        sheet.can_prepare(*spell) && (sheet.casts_from_a_book() || sheet.slots_of(spell.level) > 0)
    });
    let (castable, prepared): (Vec<_>, _) = (castable.collect(), &sheet.spells.prepared);
    html! { @if !castable.is_empty() || slots.iter().any(|slots| *slots > 0) { section.long { h2 { "Spells" }
        @for level in 1..=castable.iter().map(|spell| spell.level).max().unwrap_or(0).max(slots.len() as u8) {
            h3 { "Level " (level) " " span.tick { ("☐".repeat(sheet.slots_of(level).clamp(0, 20) as usize)) } }
            // A long list gives the line on a spell only for those that are prepared.
            @for spell in castable.iter().filter(|spell| spell.level == level && (castable.len() <= 10 || prepared.contains(spell.name()))) {
                p { b { (spell.name()) } @if prepared.contains(spell.name()) { " (prepared)" } " " span.quiet { (spell.summary()) } }
            }
            @if castable.len() > 10 { p { (joined(castable.iter().filter(|spell| spell.level == level && !prepared.contains(spell.name())).map(|spell| spell.name()))) } }
        }
    } } }
}

fn gear(sheet: Sheet<'_>) -> Markup {
    let burden = sheet.burden();
    let gauges = burden.gauges.iter().map(|gauge| {
        format!(
            "{} {}{}",
            gauge.label,
            grouped(gauge.amount.value),
            gauge.limit.map(|limit| format!(" of {}", grouped(limit))).unwrap_or_default()
        )
    });
    let is_carried = |place: Place| matches!(place, Place::Equipped | Place::Packed);
    html! {
        @for place in Place::ALL.into_iter().filter(|place| is_carried(*place) || !sheet.items(*place).is_empty()) { section.long {
            h2 { (place.word()) }
            @for item in sheet.items(place) { div.line { (capitalised(Item::with_contents(item))) } }
            @if is_carried(place) { (lines(if place == Place::Packed { 4 } else { 2 })) }
            @if place == Place::Packed { (facts([("Load", joined(gauges.clone()))])) }
        } }
    }
}

fn purse(sheet: Sheet<'_>) -> Markup {
    let unless_none =
        |sum: Money| if sum > Money::ZERO { sheet.game.rules.sum(sum) } else { String::new() };
    html! { section { h2 { "Coins" }
        div.line { @if !sheet.coins.is_empty() { (sheet.coins) } }
        (facts([("Banked", unless_none(sheet.bank.worth())), ("Owes", unless_none(sheet.debt))]))
    } }
}
