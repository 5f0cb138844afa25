//! A slip for each player: what their characters gained and spent, and where that leaves them.

use maud::{Markup, html};

use super::{chosen, document, facts, masthead};
use crate::campaign::LedgerLine;
use crate::exchange::PlayersView;
use crate::sheet::{Game, Sheet};
use crate::units::words::grouped;
use crate::units::{Money, Name};

pub fn page(view: &PlayersView, who: &[Name]) -> Result<String, String> {
    // With no game sessions, it covers the day of the last XP and whatever came after.
    let last_award = view.ledger.iter().rev().find(|line| line.xp > 0).map(|line| line.at.dawn());
    let (since, first) =
        view.sessions.last().map_or((last_award.unwrap_or_default(), None), |session| {
            (session.from, Some(session.line))
        });
    let lines = view
        .ledger
        .iter()
        .skip(first.unwrap_or(0))
        .filter(|line| first.is_some() || line.at >= since);
    let lines: Vec<&LedgerLine> = lines.filter(|line| !line.is_an_opening()).collect();
    let mut players: Vec<(Name, Vec<Sheet<'_>>)> = Vec::new();
    for sheet in chosen(view, who)? {
        let master = sheet
            .employer
            .as_ref()
            .and_then(|employer| view.sheet(employer))
            .filter(|_| sheet.player.is_empty())
            .unwrap_or(sheet);
        let player = if master.player.is_empty() {
            master.name.clone()
        } else {
            master.player.as_str().into()
        };
        match players.iter_mut().find(|(known, _)| *known == player) {
            Some((_, theirs)) => theirs.push(sheet),
            None => players.push((player, vec![sheet])),
        }
    }
    let subtitle = format!("Since {}", view.calendar.date(since.day()));
    Ok(document(
        view,
        "settling up",
        html! { @for (player, sheets) in players { article.slip {
            (masthead(view, player.as_str(), &subtitle))
            @for sheet in sheets { (account(view, sheet, &lines)) }
        } } },
    ))
}

fn account(game: &Game, sheet: Sheet<'_>, lines: &[&LedgerLine]) -> Markup {
    let mut sums: Vec<(&str, Money, i64)> = Vec::new();
    for line in lines.iter().filter(|line| line.who == sheet.name) {
        match sums.iter_mut().find(|(why, ..)| *why == line.why) {
            Some((_, coin, xp)) => (*coin, *xp) = (*coin + line.coin, xp.saturating_add(line.xp)),
            None => sums.push((&line.why, line.coin, line.xp)),
        }
    }
    let level = match sheet.next_level_at() {
        _ if sheet.can_level_up() => format!("ready for level {}", sheet.level() + 1),
        Some(needed) => format!("{} XP to go", grouped(needed.saturating_sub(sheet.xp))),
        None => "none".into(),
    };
    let plus = |is_more| if is_more { "+" } else { "" };
    html! {
        table {
            tr { th { b { (sheet.name) } ", " (sheet.calling()) } th.n.wide { "Coin" } th.n.wide { "XP" } }
            @for (why, coin, xp) in sums.into_iter().filter(|(_, coin, xp)| *coin != Money::ZERO || *xp != 0) { tr {
                td { (why) }
                td.n { @if coin != Money::ZERO { (plus(coin > Money::ZERO)) (game.rules.sum(coin)) } }
                td.n { @if xp != 0 { (plus(xp > 0)) (grouped(xp)) } }
            } }
            tr.total { td { "Now has" } td.n { (game.rules.sum(sheet.wealth())) } td.n { (grouped(sheet.xp)) } }
        }
        div.inline { (facts([
            ("Next level", level),
            ("HP", format!("{} of {}", sheet.hp(), sheet.max_hp())),
            ("Owes", if sheet.debt > Money::ZERO { game.rules.sum(sheet.debt) } else { String::new() }),
            ("Busy with", sheet.busy_past(game.date_of(&sheet)).unwrap_or_default()),
        ])) }
    }
}
