//! Tables with hairlines, whole-row selection, and numbers to the right.

use egui::{Align, Id, Key, Label, Layout, Response, RichText, Role, Sense, Ui, WidgetInfo};
use egui_extras::{Column, TableBuilder, TableRow};

use super::focus::arrow_steps;
use super::text::section_in;
use super::{Tone, fill, small};
use crate::ui::theme::ROW;

pub struct ColumnHeading<'a> {
    title: &'a str,
    ending: &'a str,
    hint: &'a str,
    stress: Option<Tone>,
    /// Columns with `None` share the width that the others leave.
    width: Option<f32>,
    align: Align,
}

/// One row's cells, filled from the left.
pub struct Cells<'a, 'b, 'c> {
    row: TableRow<'a, 'b>,
    headings: &'c [ColumnHeading<'c>],
    height: f32,
    /// `None` in a table whose rows cannot be selected.
    is_selected: Option<bool>,
}

impl<'a> ColumnHeading<'a> {
    pub fn rest(title: &'a str) -> Self {
        Self { title, ending: "", hint: "", stress: None, width: None, align: Align::Min }
    }

    pub fn text(title: &'a str, width: f32) -> Self {
        Self { width: Some(width), ..Self::rest(title) }
    }

    pub fn number(title: &'a str, width: f32) -> Self {
        Self { align: Align::Max, ..Self::text(title, width) }
    }

    /// Adds a second title at the right, for a column that holds two things.
    pub fn ending_with(self, ending: &'a str) -> Self {
        Self { ending, ..self }
    }

    pub fn explained(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    /// Makes the title stand out as that of the whole table.
    pub fn stressed(self, tone: Tone) -> Self {
        Self { stress: Some(tone), ..self }
    }

    fn ui(&self, ui: &mut Ui) {
        let title = match self.stress {
            Some(tone) => section_in(ui, tone, self.title),
            None => small(ui, Tone::Faint, self.title),
        };
        if !self.hint.is_empty() {
            title.on_hover_text(self.hint);
        }
        if !self.ending.is_empty() {
            let layout = Layout::right_to_left(Align::Center);
            ui.with_layout(layout, |ui| small(ui, Tone::Faint, self.ending));
        }
    }
}

/// The column that a table is sorted by.
#[derive(Clone, Copy, PartialEq)]
pub struct Sort {
    pub column: usize,
    pub is_reversed: bool,
}

impl Cells<'_, '_, '_> {
    /// The whole row's response. Call it after the last cell.
    pub fn response(&self) -> Response {
        self.row.response()
    }

    /// Marks the row as selected or not. Call it before the first cell.
    pub fn select(&mut self, is_selected: bool) {
        self.row.set_selected(is_selected);
        self.is_selected = Some(is_selected);
    }

    pub fn cell(&mut self, contents: impl FnOnce(&mut Ui)) {
        let layout = match self.headings.get(self.row.col_index()).map(|heading| heading.align) {
            Some(Align::Max) => Layout::right_to_left(Align::Center),
            _ => Layout::left_to_right(Align::Center),
        };
        // A wide column of words would otherwise touch the numbers that end just before it.
        let follows_numbers = matches!(
            self.headings.get(..=self.row.col_index()),
            Some([.., ColumnHeading { align: Align::Max, .. }, ColumnHeading { width: None, .. }])
        );
        self.row.col(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().interact_size.y = (self.height - 2.0).min(24.0);
            ui.with_layout(layout, |ui| {
                ui.add_space(if follows_numbers { 8.0 } else { 0.0 });
                contents(ui);
            });
        });
    }

    pub fn text(&mut self, tone: Tone, text: impl ToString) {
        self.cell(|ui| _ = super::say(ui, tone, text));
    }

    /// As `text`, cut short where the column is too narrow.
    pub fn clipped(&mut self, tone: Tone, text: impl ToString) {
        self.cell(|ui| {
            ui.add(Label::new(RichText::new(text.to_string()).color(tone.colour(ui))).truncate());
        });
    }

    /// Adds the cell that names the row.
    pub fn title(&mut self, text: impl ToString) {
        self.cell(|ui| _ = super::strong(ui, Tone::Plain, text));
    }

    /// Adds a cell of small, faint text.
    pub fn aside(&mut self, text: impl ToString) {
        self.cell(|ui| _ = small(ui, Tone::Faint, text));
    }
}

const HEADING: f32 = 24.0;
const LOWEST_ROW: f32 = 22.0;
const TWO_LINE_ROW: f32 = 34.0;

/// The height that a table of so many rows needs, with its heading and hairlines.
pub fn table_height(rows: usize) -> f32 {
    HEADING + 2.0 + (ROW + 1.0) * rows as f32
}

/// Draws only the rows in view, and returns the index of the one that was clicked.
pub fn table(
    ui: &mut Ui,
    name: &str,
    headings: &[ColumnHeading<'_>],
    rows: usize,
    row_ui: impl FnMut(usize, &mut Cells<'_, '_, '_>),
) -> Option<usize> {
    rows_ui(ui, name, headings, (rows, ROW), |ui, column| headings[column].ui(ui), row_ui)
}

/// As `table`, with rows as low as it takes to show them all. It leaves `spare` free below.
pub fn fitted_table(
    ui: &mut Ui,
    name: &str,
    headings: &[ColumnHeading<'_>],
    (rows, spare): (usize, f32),
    row_ui: impl FnMut(usize, &mut Cells<'_, '_, '_>),
) -> Option<usize> {
    fitted_ui(ui, name, headings, (rows, spare), ROW, row_ui)
}

/// As `fitted_table`, with rows tall enough for two lines of text if there is the room.
pub fn two_line_table(
    ui: &mut Ui,
    name: &str,
    headings: &[ColumnHeading<'_>],
    (rows, spare): (usize, f32),
    row_ui: impl FnMut(usize, &mut Cells<'_, '_, '_>),
) -> Option<usize> {
    fitted_ui(ui, name, headings, (rows, spare), TWO_LINE_ROW, row_ui)
}

fn fitted_ui(
    ui: &mut Ui,
    name: &str,
    headings: &[ColumnHeading<'_>],
    (rows, spare): (usize, f32),
    tallest: f32,
    row_ui: impl FnMut(usize, &mut Cells<'_, '_, '_>),
) -> Option<usize> {
    let (room, count) = (ui.available_height() - spare, rows.max(1) as f32);
    let height = (((room - HEADING - 2.0) / count).floor() - 1.0).clamp(LOWEST_ROW, tallest);
    let heading_ui = |ui: &mut Ui, column: usize| headings[column].ui(ui);
    fill(ui, room.min(HEADING + 2.0 + (height + 1.0) * count), |ui| {
        rows_ui(ui, name, headings, (rows, height), heading_ui, row_ui)
    })
}

/// As `table`. Clicks on a heading go through rising order, falling order and none.
pub fn sortable_table(
    ui: &mut Ui,
    name: &str,
    headings: &[ColumnHeading<'_>],
    (rows, sort): (usize, &mut Option<Sort>),
    row_ui: impl FnMut(usize, &mut Cells<'_, '_, '_>),
) -> Option<usize> {
    let heading_ui = |ui: &mut Ui, column: usize| {
        let (title, order) = (headings[column].title, sort.filter(|sort| sort.column == column));
        let (arrow, tone) = order.map_or(("", Tone::Faint), |sort| {
            (if sort.is_reversed { "↓" } else { "↑" }, Tone::Ember)
        });
        let label =
            Label::new(RichText::new(format!("{title}{arrow}")).small().color(tone.colour(ui)));
        let response = ui.add(label.extend().sense(Sense::click()));
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Sort by {title}")));
        if response.clicked() {
            *sort = match order {
                None => Some(Sort { column, is_reversed: false }),
                Some(Sort { is_reversed, .. }) => {
                    (!is_reversed).then_some(Sort { column, is_reversed: true })
                }
            };
        }
    };
    rows_ui(ui, name, headings, (rows, ROW), heading_ui, row_ui)
}

fn wanted_row_id(table: &str) -> Id {
    Id::unique((table, "row to show"))
}

/// Has the table of this name scroll to `row` whenever that changes. Call it before the table is drawn.
pub fn follow_row(ui: &Ui, table: &str, row: Option<usize>) {
    let id = wanted_row_id(table);
    ui.data_mut(|data| {
        let last = std::mem::replace(data.get_temp_mut_or_default(id.with("last")), row);
        if let Some(row) = row.filter(|_| last != row) {
            data.insert_temp(id, row);
        }
    });
}

fn rows_ui(
    ui: &mut Ui,
    name: &str,
    headings: &[ColumnHeading<'_>],
    (rows, height): (usize, f32),
    mut heading_ui: impl FnMut(&mut Ui, usize),
    mut row_ui: impl FnMut(usize, &mut Cells<'_, '_, '_>),
) -> Option<usize> {
    const MARGINS: f32 = 8.0;
    let fixed: f32 = headings.iter().map(|heading| heading.width.unwrap_or(0.0) + MARGINS).sum();
    let sharers = headings.iter().filter(|heading| heading.width.is_none()).count();
    let scrolls = HEADING + height * rows as f32 > ui.available_height();
    let scroll_bar = if scrolls { ui.spacing().scroll.allocated_width() } else { 0.0 };
    let share =
        ((ui.available_width() - fixed - scroll_bar) / sharers.max(1) as f32).floor().max(56.0);
    let (mut clicked, mut cursor) = (None, TableCursor::of(ui, name, rows, height));
    let wanted = ui.data_mut(|data| data.remove_temp::<usize>(wanted_row_id(name)));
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
        let builder = cursor.moved_to.or(wanted).into_iter().fold(builder, |builder, row| {
            builder.scroll_to_row(row, None).animate_scrolling(false)
        });
        let table = builder.header(HEADING, |row| {
            let mut cells = Cells { row, headings, height: HEADING, is_selected: None };
            (0..headings.len()).for_each(|column| cells.cell(|ui| heading_ui(ui, column)));
        });
        table.body(|body| {
            body.rows(height, rows, |row| {
                let (index, mut cells) =
                    (row.index(), Cells { row, headings, height, is_selected: None });
                if cursor.has_keyboard && cursor.row == Some(index) {
                    cells.row.set_hovered(true);
                }
                row_ui(index, &mut cells);
                cursor.note(index, cells.is_selected);
                if cells.row.response().clicked() {
                    clicked = Some(index);
                }
            });
        });
    });
    cursor.picked(ui).or(clicked)
}

/// A table is one stop for Tab. The arrow keys move along it with its selection, and Enter picks a row.
struct TableCursor {
    id: Id,
    has_keyboard: bool,
    row: Option<usize>,
    moved_to: Option<usize>,
    is_picking: bool,
}

impl TableCursor {
    fn of(ui: &Ui, name: &str, rows: usize, height: f32) -> Self {
        let (id, room) = (ui.scope_id().with((name, "cursor")), ui.available_rect_before_wrap());
        let rect = room.with_max_y(
            room.bottom().min(room.top() + HEADING + 2.0 + (height + 1.0) * rows as f32),
        );
        let list = ui.interact(rect, id, Sense::focusable_noninteractive());
        list.widget_info(|| WidgetInfo::labeled(Role::Table, true, format!("Table: {name}")));
        let (row, (pages, steps)) = (
            ui.data(|data| data.get_temp::<usize>(id)).filter(|row| *row < rows),
            arrow_steps(&list),
        );
        let step = isize::from(steps + 10 * pages);
        let moved_to = (step != 0 && rows > 0)
            .then(|| row.map_or(0, |row| row.saturating_add_signed(step).min(rows - 1)))
            .filter(|to| Some(*to) != row);
        let is_picking = list.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        Self { id, has_keyboard: list.has_focus(), row: moved_to.or(row), moved_to, is_picking }
    }

    fn note(&mut self, row: usize, is_selected: Option<bool>) {
        self.is_picking |= self.moved_to.is_some() && is_selected.is_some();
        if is_selected == Some(true) && self.moved_to.is_none() {
            self.row = Some(row);
        }
    }

    fn picked(self, ui: &Ui) -> Option<usize> {
        let row = self.row?;
        ui.data_mut(|data| data.insert_temp(self.id, row));
        self.is_picking.then_some(row)
    }
}
