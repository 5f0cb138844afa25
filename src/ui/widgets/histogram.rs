//! The odds of some dice, as bars.

use egui::{Align2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::{Tone, small};
use crate::dice::{Goal, Odds};
use crate::ui::theme;
use crate::ui::theme::palette;
use crate::units::words::{grouped, percent};

/// The bars that miss `goal` are faint.
pub fn histogram(ui: &mut Ui, odds: &Odds, goal: Option<&Goal>, size: Vec2) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The chance of each total"));
    let (bars, palette, painter) = (odds.bars((size.x / 5.0) as usize), palette(ui), ui.painter());
    let (tallest, width) =
        (bars.iter().map(|(.., chance)| *chance).fold(0.0, f64::max), size.x / bars.len() as f32);
    let (floor, font) = (rect.bottom() - 16.0, theme::regular(11.0));
    let label_width =
        bars.iter().map(|(first, ..)| grouped(*first).len()).max().unwrap_or(1) as f32 * 7.0 + 8.0;
    let mut pointed = None;
    for (place, &(first, last, chance)) in bars.iter().enumerate() {
        let lane = Rect::from_x_y_ranges(
            rect.left() + place as f32 * width..=rect.left() + (place + 1) as f32 * width,
            rect.y_range(),
        );
        let top = floor - ((floor - rect.top() - 14.0) * (chance / tallest) as f32).max(1.0);
        let is_met = match goal {
            Some(Goal::AtLeast(least)) => first >= *least,
            Some(Goal::AtMost(most)) => last <= *most,
            _ => true,
        };
        let is_pointed = response.hover_pos().is_some_and(|point| lane.contains(point));
        let colour = if is_pointed {
            palette.text
        } else if is_met {
            palette.ember
        } else {
            palette.faint.gamma_multiply(0.5)
        };
        painter.rect_filled(
            lane.with_min_y(top).with_max_y(floor).shrink2(vec2((width * 0.08).max(0.5), 0.0)),
            1,
            colour,
        );
        if place % (label_width / width).ceil() as usize == 0 {
            painter.text(
                pos2(lane.center().x, floor + 2.0),
                Align2::CENTER_TOP,
                grouped(first),
                font.clone(),
                palette.muted,
            );
        }
        if width >= 34.0 {
            painter.text(
                pos2(lane.center().x, top - 1.0),
                Align2::CENTER_BOTTOM,
                percent(chance),
                font.clone(),
                palette.muted,
            );
        }
        pointed = pointed.or(is_pointed.then_some((first, last, chance)));
    }
    let (low, high) = odds.range();
    small(
        ui,
        Tone::Muted,
        match pointed {
            Some((first, last, chance)) => {
                let totals = if first == last {
                    grouped(first)
                } else {
                    format!("{} to {}", grouped(first), grouped(last))
                };
                format!(
                    "{totals}: {}. That or more: {}. That or less: {}.",
                    percent(chance),
                    percent(odds.chance(|total| total >= first)),
                    percent(odds.chance(|total| total <= last))
                )
            }
            None if odds.is_cut_off => {
                format!("From {}, and {:.2} on average.", grouped(low), odds.mean())
            }
            None => format!(
                "From {} to {}, and {:.2} on average.",
                grouped(low),
                grouped(high),
                odds.mean()
            ),
        },
    );
}
