//! Tables with hairlines, whole-row selection, and numbers to the right.

use egui::{Align, Layout, Sense, Ui};
use egui_extras::{Column, TableBuilder, TableRow};

use super::{Tone, small};
use crate::ui::theme::ROW;

pub struct Heading<'a> {
    title: &'a str,
    /// `None` shares out what the others leave.
    width: Option<f32>,
    align: Align,
}

/// One row's cells, filled from the left.
pub struct Cells<'a, 'b, 'c> {
    row: TableRow<'a, 'b>,
    headings: &'c [Heading<'c>],
}

impl<'a> Heading<'a> {
    pub fn rest(title: &'a str) -> Self {
        Self { title, width: None, align: Align::Min }
    }

    pub fn text(title: &'a str, width: f32) -> Self {
        Self { title, width: Some(width), align: Align::Min }
    }

    pub fn number(title: &'a str, width: f32) -> Self {
        Self { title, width: Some(width), align: Align::Max }
    }
}

impl Cells<'_, '_, '_> {
    /// Before the first cell.
    pub fn select(&mut self, is_selected: bool) {
        self.row.set_selected(is_selected);
    }

    pub fn cell(&mut self, contents: impl FnOnce(&mut Ui)) {
        let layout = match self.headings.get(self.row.col_index()).map(|heading| heading.align) {
            Some(Align::Max) => Layout::right_to_left(Align::Center),
            _ => Layout::left_to_right(Align::Center),
        };
        self.row.col(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().interact_size.y = 24.0;
            ui.with_layout(layout, contents);
        });
    }

    pub fn text(&mut self, tone: Tone, text: impl ToString) {
        self.cell(|ui| _ = super::say(ui, tone, text));
    }
}

/// The height that a table of so many rows needs, with its heading and hairlines.
pub fn table_height(rows: usize) -> f32 {
    26.0 + (ROW + 1.0) * rows as f32
}

/// Draws only the rows in view, and gives the one that was clicked.
pub fn table(
    ui: &mut Ui,
    name: &str,
    headings: &[Heading<'_>],
    rows: usize,
    mut row_ui: impl FnMut(usize, &mut Cells<'_, '_, '_>),
) -> Option<usize> {
    const MARGINS: f32 = 8.0;
    let fixed: f32 = headings.iter().map(|heading| heading.width.unwrap_or(0.0) + MARGINS).sum();
    let sharers = headings.iter().filter(|heading| heading.width.is_none()).count();
    let share = ((ui.available_width() - fixed) / sharers.max(1) as f32).floor().max(56.0);
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        let builder = TableBuilder::new(ui)
            .id_salt(name)
            .sense(Sense::CLICK)
            .min_scrolled_height(0.0)
            .auto_shrink([false, true]);
        let builder = headings.iter().fold(builder, |builder, heading| {
            builder.column(Column::exact(heading.width.unwrap_or(share)).clip(true))
        });
        let table = builder.header(24.0, |row| {
            let mut cells = Cells { row, headings };
            headings
                .iter()
                .for_each(|heading| cells.cell(|ui| _ = small(ui, Tone::Faint, heading.title)));
        });
        table.body(|body| {
            body.rows(ROW, rows, |row| {
                let (index, mut cells) = (row.index(), Cells { row, headings });
                row_ui(index, &mut cells);
                if cells.row.response().clicked() {
                    clicked = Some(index);
                }
            });
        });
    });
    clicked
}
