//! What is printed, or opened in another program.

mod records;
mod rules;
mod sheets;
mod slips;
mod summary;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{PlayersView, chart};
use crate::sheet::{Game, Sheet};
use crate::units::{Name, no_such};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Handout {
    /// Character sheets, as HTML
    Sheets,
    /// The rules at this table, as HTML
    Rules,
    /// A settle-up slip for each player, as HTML
    Slips,
    /// The referee's page on the party, as HTML
    Summary,
    /// As SVG
    Map,
    /// As Markdown
    Journal,
    /// As CSV
    Ledger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Referee,
    Players,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub handout: Handout,
    /// Sheets, rules and slips are always fit for the players.
    pub audience: Audience,
    /// For sheets and slips. Left empty, it is everyone in play.
    pub who: Vec<Name>,
}

impl Order {
    pub fn extension(&self) -> &'static str {
        ["html", "html", "html", "html", "svg", "md", "csv"][self.handout as usize]
    }

    /// For a file's name.
    pub fn word(&self) -> String {
        let whose = if self.audience == Audience::Players
            && matches!(self.handout, Handout::Map | Handout::Journal)
        {
            "players-"
        } else {
            ""
        };
        format!(
            "{whose}{}",
            ["sheets", "rules", "slips", "summary", "map", "journal", "ledger"]
                [self.handout as usize]
        )
    }

    pub fn make(&self, game: &Game) -> Result<String, String> {
        if let Some(unknown) = self.who.iter().find(|who| game.character(who).is_none()) {
            return Err(no_such(
                "character",
                unknown,
                game.characters.iter().map(|character| &character.name),
            ));
        }
        match (self.handout, self.audience) {
            (Handout::Sheets, _) => sheets::page(&PlayersView::of(game), &self.who),
            (Handout::Rules, _) => Ok(rules::page(&PlayersView::of(game))),
            (Handout::Slips, _) => slips::page(&PlayersView::of(game), &self.who),
            (Handout::Summary, Audience::Players) => {
                Err("The summary is for the referee. The players have sheets and slips.".into())
            }
            (Handout::Summary, Audience::Referee) => summary::page(game),
            (Handout::Map, Audience::Players) => chart::svg(&PlayersView::of(game)),
            (Handout::Map, Audience::Referee) => chart::svg(game),
            (Handout::Journal, Audience::Players) => {
                Ok(records::journal(&PlayersView::with_the_journal(game)))
            }
            (Handout::Journal, Audience::Referee) => Ok(records::journal(game)),
            (Handout::Ledger, _) => {
                records::ledger(&PlayersView::of(game)).map_err(|error| error.to_string())
            }
        }
    }
}

fn chosen<'a>(game: &'a Game, who: &[Name]) -> Result<Vec<Sheet<'a>>, String> {
    let sheets: Vec<Sheet<'_>> = game
        .sheets()
        .filter(|sheet| if who.is_empty() { sheet.is_in_play() } else { who.contains(&sheet.name) })
        .collect();
    if sheets.is_empty() { Err("Nobody is in play yet.".into()) } else { Ok(sheets) }
}

/// A page that needs no other file, and fetches nothing.
fn document(game: &Game, title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (game.title()) ": " (title) }
                style { (PreEscaped(include_str!("../../../assets/paper.css"))) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

fn masthead(game: &Game, title: impl maud::Render, subtitle: impl maud::Render) -> Markup {
    html! { header { div { h1 { (title) } p { (subtitle) } } p.aside { (game.title()) br; (game.calendar.date(game.now().day())) } } }
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Those that have nothing to say are left out.
fn facts<'a>(facts: impl IntoIterator<Item = (&'a str, String)>) -> Markup {
    html! { @for (caption, fact) in facts.into_iter().filter(|(_, fact)| !fact.is_empty()) { p { b { (caption) ": " } (fact) } } }
}

fn signed(number: i64) -> String {
    format!("{number:+}")
}
