//! The form that sets characters to an activity.

use std::num::NonZeroU8;

use egui::Ui;
use lucide_icons::Icon;
use strum::IntoEnumIterator;

use super::coins;
use crate::campaign::{Settlement, Work};
use crate::derived::{Game, Sheet};
use crate::dispatch::preview_game_after;
use crate::play::line::{LineError, read_span};
use crate::play::{ActivityRequest, DowntimeAction, Switch};
use crate::rules::{Activity, ActivityDuration, Cost, Subject};
use crate::ui::intent::ViewContext;
use crate::ui::widgets::{
    Button, Input, Memo, Tone, caption_ui, given, menu, picker, row, say, sides,
};
use crate::units::words::{capitalised, number};
use crate::units::{Coins, Moment, Money, Name};

#[derive(Default)]
pub struct ActivityPlanner {
    /// The characters who are ticked in the timeline.
    pub who: Vec<Name>,
    /// Those of them who were last told to begin, each with how much work they had then.
    asked: Vec<(Name, usize)>,
    activity: Option<Name>,
    fields: ActivityFields,
    estimate: Memo<ActivityRequest, Option<String>>,
}

#[derive(Default)]
struct ActivityFields {
    of: String,
    count: String,
    sum: String,
    span: String,
    queued: bool,
    modifier: i8,
    weekend: Option<Switch>,
}

impl ActivityPlanner {
    pub fn ui(&mut self, ui: &mut Ui, cx: ViewContext<'_>) {
        let (game, offered) = (cx.game, cx.game.rules.activities.offered());
        let Some(activity) = offered
            .iter()
            .find(|activity| Some(&activity.name) == self.activity.as_ref())
            .or(offered.first())
        else {
            say(ui, Tone::Faint, "No rule in force has a downtime activity.");
            return;
        };
        let work_of = |who: &Name| game.character(who).map_or(0, |character| character.work.len());
        let begun: Vec<_> = self.asked.extract_if(.., |(who, work)| work_of(who) > *work).collect();
        self.who.retain(|who| {
            game.sheet(who).is_some_and(Sheet::is_in_play) && begun.iter().all(|(it, _)| it != who)
        });
        row(ui, |ui| {
            let options =
                offered.iter().map(|activity| (capitalised(&activity.name), activity.name.clone()));
            if let Some(chosen) = caption_ui(ui, "Activity", |ui| {
                picker(ui, "The activity", 190.0, &capitalised(&activity.name), options)
            }) {
                (self.activity, self.fields) = (Some(chosen), ActivityFields::default());
            }
            self.fields.ui(ui, game, activity, self.who.first().and_then(|who| game.sheet(who)));
        });
        let order =
            self.fields.order(game, activity, &self.who).ok().filter(|_| !self.who.is_empty());
        let estimate = order.and_then(|order| {
            self.estimate.get(game, order, |it| estimate(game, activity, it)).clone()
        });
        let words = |ui: &mut Ui| {
            let terms = estimate.unwrap_or_else(|| activity.terms(*game.rules.mechanisms.standard));
            if !terms.is_empty() {
                say(ui, Tone::Plain, capitalised(terms) + ".");
            }
            say(ui, Tone::Muted, &activity.summary);
        };
        sides(ui, words, |ui| {
            let whom = match &self.who[..] {
                [] => String::new(),
                [only] => format!(" for {only}"),
                many => format!(" for {}", many.len()),
            };
            let button = Button::new("Begin the activity")
                .labelled(format!("Begin{whom}"))
                .primary()
                .barred(self.who.is_empty().then_some("Tick who does it, below."));
            if button.clicked(ui) {
                self.asked = self.who.iter().map(|who| (who.clone(), work_of(who))).collect();
                cx.try_act(
                    self.fields
                        .order(game, activity, &self.who)
                        .map(|order| DowntimeAction::TakeUpActivity { order }),
                );
            }
            if self.who.iter().any(|who| work_of(who) > 0) {
                ui.checkbox(&mut self.fields.queued, "After their other work");
            }
        });
    }
}

/// What an order would really cost and take. `None` if that hangs on dice, or on something that is not yet chosen.
fn estimate(game: &Game, activity: &Activity, order: &ActivityRequest) -> Option<String> {
    let is_rolled = |cost: &Cost| matches!(cost, Cost::Rolled(..) | Cost::APip(..));
    let costs = activity.cost.by_size().map_or(vec![&activity.cost], Vec::from);
    let is_unsure = order.sum.is_none() && costs.into_iter().any(is_rolled)
        || order.span.is_none() && matches!(activity.takes, ActivityDuration::Rolled(..))
        || order.of.is_none() && activity.subject_word().is_some()
        || !activity.on_paying.is_empty();
    let action = DowntimeAction::TakeUpActivity { order: order.clone() }.into();
    let after = (!is_unsure).then(|| preview_game_after(game, &action).ok())??;
    let means = |game: &Game| {
        order
            .who
            .iter()
            .filter_map(|who| game.character(who))
            .map(|it| it.wealth() - it.debt)
            .sum::<Money>()
    };
    let is_new =
        |who: &Name, work: &Work| game.character(who).is_some_and(|it| !it.work.contains(work));
    let works = order.who.iter().filter_map(|who| after.character(who));
    let works = works
        .flat_map(|it| it.work.iter().filter(|work| is_new(&it.name, work)).map(|work| work.until));
    let rising = after.campaign.holdings.iter().filter(|it| !game.campaign.holdings.contains(it));
    let end = works
        .chain(rising.flat_map(|it| it.rising.last()).map(|it| Moment::dawn_of(it.until)))
        .max();
    if end.is_none() && !activity.repairs() {
        return None;
    }
    let time = end.map(|end| {
        format!(
            ", and {}, until {}",
            (end - game.now()).roughly(),
            game.campaign.calendar.date(end.day()).in_the_year()
        )
    });
    Some(format!("{}{}", game.rules.sum(means(game) - means(&after)), time.unwrap_or_default()))
}

impl ActivityFields {
    fn ui(&mut self, ui: &mut Ui, game: &Game, activity: &Activity, first: Option<Sheet<'_>>) {
        if let Some(word) = activity.subject_word() {
            let (caption, open) = (
                capitalised(word),
                first.map(|sheet| sheet.subjects_for(activity)).unwrap_or_default(),
            );
            caption_ui(ui, &caption, |ui| {
                Input::new("What it is about", 150.0).show(ui, &mut self.of)
            });
            if !open.is_empty() {
                let button = caption_ui(ui, " ", |ui| {
                    Button::only(Icon::ChevronDown, format!("Choose the {word}")).show(ui)
                });
                menu(&button, |ui| {
                    open.iter().for_each(|name| {
                        if ui.button(capitalised(name)).clicked() {
                            self.of = name.to_string();
                        }
                    })
                });
            }
        }
        let count = match &activity.of {
            Some(Subject::SpellToResearch) => Some("Level, if new"),
            Some(Subject::KnownSpell) if activity.several => Some("Uses"),
            _ => activity.several.then_some("How many"),
        };
        count.into_iter().for_each(|caption| {
            _ = caption_ui(ui, caption, |ui| Input::new(caption, 70.0).show(ui, &mut self.count))
        });
        if activity.cost.allows_a_smaller_settlement() && activity.of.is_none() {
            self.settlement_ui(ui, game);
        }
        if !activity.bonuses.is_empty() {
            self.bonus_ui(ui, &activity.bonuses);
        }
        if activity.minds_the_weekend() {
            self.weekend_ui(ui, game);
        }
        let hint =
            |is_named, example: String| if is_named { example } else { "As the rule".into() };
        let (sum, span) = (
            hint(activity.cost.is_chosen(), format!("500 {}", *game.rules.mechanisms.standard)),
            hint(activity.takes == ActivityDuration::Named, "2 weeks".into()),
        );
        caption_ui(ui, if activity.shared { "Cost in all" } else { "Cost, each" }, |ui| {
            Input::new("What it costs", 96.0).hint(sum).show(ui, &mut self.sum)
        });
        caption_ui(ui, "Time", |ui| {
            Input::new("How long it takes", 96.0).hint(span).show(ui, &mut self.span)
        });
    }

    fn settlement_ui(&mut self, ui: &mut Ui, game: &Game) {
        let here = game.settlement();
        let sizes = Settlement::iter()
            .filter(|size| here.is_none_or(|here| *size <= here))
            .map(|size| (capitalised(size.word()), size.word()));
        let size =
            if self.of.is_empty() { here.map_or("Choose…", Settlement::word) } else { &self.of };
        if let Some(size) = caption_ui(ui, "As in a", |ui| {
            picker(ui, "The size of the settlement", 110.0, &capitalised(size), sizes)
        }) {
            self.of = size.into();
        }
    }

    fn bonus_ui(&mut self, ui: &mut Ui, bonuses: &[(Name, i8)]) {
        let options: Vec<(String, i8)> = [("None".into(), 0)]
            .into_iter()
            .chain(
                bonuses
                    .iter()
                    .map(|(who, bonus)| (format!("{}, {bonus:+}", capitalised(who)), *bonus)),
            )
            .collect();
        let current = options
            .iter()
            .find(|(_, bonus)| *bonus == self.modifier)
            .map(|(words, _)| words.clone())
            .unwrap_or_default();
        self.modifier =
            caption_ui(ui, "Bonus", |ui| picker(ui, "Bonus to the roll", 180.0, &current, options))
                .unwrap_or(self.modifier);
    }

    fn weekend_ui(&mut self, ui: &mut Ui, game: &Game) {
        let mut is_weekend =
            self.weekend.map_or(game.campaign.calendar.is_weekend(game.now().day()), |switch| {
                switch == Switch::On
            });
        if caption_ui(ui, " ", |ui| ui.checkbox(&mut is_weekend, "Weekend")).changed() {
            self.weekend = Some(is_weekend.into());
        }
    }

    fn order(
        &self,
        game: &Game,
        activity: &Activity,
        who: &[Name],
    ) -> Result<ActivityRequest, LineError> {
        Ok(ActivityRequest {
            who: who.to_vec(),
            activity: activity.name.clone(),
            of: given(&self.of).map(Name::from),
            count: given(&self.count).map(number).transpose()?.and_then(NonZeroU8::new),
            sum: given(&self.sum).map(|sum| coins(game, sum)).transpose()?.map(Coins::worth),
            span: given(&self.span).map(|span| read_span(span, game)).transpose()?,
            queued: self.queued,
            modifier: self.modifier,
            weekend: self.weekend,
        })
    }
}
