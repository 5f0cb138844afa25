//! What the parser cannot know: that each name stands for something, and nothing is there twice.

mod campaign;
mod elements;
mod pack;
mod world;

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

pub use campaign::campaign;
pub use pack::pack;

use super::problem::{Problem, Severity, Text};
use super::text::syntax::{Block, offset, root};
use crate::rules::{Catalogue, Entry, Rulebook, Table};
use crate::units::{Name, no_such};

/// More than anyone reads before fixing some.
const MOST_PROBLEMS: usize = 200;

/// The way from the top of a file to one of its values.
#[derive(Clone, Copy)]
enum Path<'a> {
    Top,
    Field(&'a Path<'a>, &'static str),
    Item(&'a Path<'a>, usize),
}

impl Path<'_> {
    fn field(&self, key: &'static str) -> Path<'_> {
        Path::Field(self, key)
    }

    fn item(&self, index: usize) -> Path<'_> {
        Path::Item(self, index)
    }
}

struct Checker<'a> {
    text: Text<'a>,
    rules: &'a Rulebook,
    problems: Vec<Problem>,
    /// Of a name that stands for nothing.
    dangling: Severity,
    /// By where they start, so that a long list is read once however many faults it has.
    blocks: HashMap<usize, Option<Block<'a>>>,
}

impl<'a> Checker<'a> {
    fn new(text: Text<'a>, rules: &'a Rulebook) -> Self {
        Self {
            text,
            rules,
            problems: Vec::new(),
            dangling: Severity::Error,
            blocks: HashMap::new(),
        }
    }

    fn finish(mut self) -> Vec<Problem> {
        self.problems
            .sort_by_key(|problem| problem.place.as_ref().map(|place| (place.line, place.column)));
        self.problems
    }

    /// The value at the end of a path, or the nearest thing that holds it.
    fn locate(&mut self, path: &Path<'_>) -> &'a str {
        let source = self.text.source;
        let (Path::Field(outer, _) | Path::Item(outer, _)) = path else {
            return root(source).unwrap_or(source);
        };
        let outer = self.locate(outer);
        let block =
            self.blocks.entry(offset(source, outer)).or_insert_with(|| Block::read(outer)).as_ref();
        let inner = block.and_then(|block| match path {
            Path::Field(_, key) => block.field(key),
            Path::Item(_, index) => block.entries.get(*index).map(|entry| entry.value),
            Path::Top => None,
        });
        inner.unwrap_or(outer)
    }

    fn report(&mut self, severity: Severity, path: &Path<'_>, message: impl FnOnce() -> String) {
        let already = self.problems.iter().filter(|problem| problem.severity == severity).count();
        if already < MOST_PROBLEMS {
            let at = offset(self.text.source, self.locate(path));
            self.problems.push(Problem { severity, ..self.text.error(at, message()) });
        }
    }

    fn require(&mut self, holds: bool, path: &Path<'_>, message: impl FnOnce() -> String) {
        if !holds {
            self.report(Severity::Error, path, message);
        }
    }

    fn refers<T: Entry>(&mut self, catalogue: &Catalogue<T>, name: &Name, path: &Path<'_>) {
        if catalogue.get(name).is_none() {
            self.report(self.dangling, path, || catalogue.require(name).err().unwrap_or_default());
        }
    }

    fn refers_to_each<'n, T: Entry>(
        &mut self,
        catalogue: &Catalogue<T>,
        names: impl IntoIterator<Item = &'n Name>,
        path: &Path<'_>,
    ) {
        for (index, name) in names.into_iter().enumerate() {
            self.refers(catalogue, name, &path.item(index));
        }
    }

    fn refers_to_spells<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>, path: &Path<'_>) {
        let spells = &self.rules.spells;
        for (index, name) in
            names.into_iter().enumerate().filter(|(_, name)| !spells.is_known(name))
        {
            self.report(self.dangling, &path.item(index), || {
                no_such("spell", name, spells.names())
            });
        }
    }

    /// For names that play can do without, so that the file still opens.
    fn leniently(&mut self, check: impl FnOnce(&mut Self)) {
        let strict = std::mem::replace(&mut self.dangling, Severity::Warning);
        check(self);
        self.dangling = strict;
    }

    /// Checks each item of one of a struct's lists.
    fn each<T>(
        &mut self,
        items: &[T],
        outer: &Path<'_>,
        key: &'static str,
        check: impl Fn(&mut Self, &T, &Path<'_>),
    ) {
        self.each_in(items, &outer.field(key), check);
    }

    fn each_in<T>(
        &mut self,
        items: &[T],
        list: &Path<'_>,
        check: impl Fn(&mut Self, &T, &Path<'_>),
    ) {
        for (index, item) in items.iter().enumerate() {
            check(self, item, &list.item(index));
        }
    }

    /// `key` is the field that tells the list's items apart.
    fn distinct<T: Hash + Eq + ToString>(
        &mut self,
        kind: &str,
        list: &Path<'_>,
        key: &'static str,
        names: impl IntoIterator<Item = T>,
    ) {
        let mut seen = HashSet::new();
        for (index, name) in names.into_iter().enumerate() {
            if let Some(name) = seen.replace(name) {
                let message = || {
                    format!(
                        "There is already a {kind} \"{}\". Each needs its own {key}.",
                        name.to_string()
                    )
                };
                self.report(Severity::Error, &list.item(index).field(key), message);
            }
        }
    }

    fn tables(&mut self, tables: &[Table], list: &Path<'_>) {
        self.distinct("table", list, "name", tables.iter().map(|table| &table.name));
        for (index, table) in tables.iter().enumerate() {
            let path = list.item(index);
            let rows = path.field("rows");
            for (index, monster) in table
                .rows
                .iter()
                .enumerate()
                .filter_map(|(index, row)| Some((index, row.monster.as_ref()?)))
            {
                self.refers(&self.rules.monsters, monster, &rows.item(index).field("monster"));
            }
            self.each(&table.rows, &path, "rows", |this, row, path| {
                this.each(&row.finds, path, "finds", Self::find);
                this.each(&row.then, path, "then", Self::effect);
                this.refers_to_each(&this.rules.tables, &row.table, &path.field("table"));
                this.refers_to_each(
                    &this.rules.classes,
                    row.classed.iter().map(|(_, class, _)| class),
                    &path.field("classed"),
                );
            });
            for (index, fault) in table.faults() {
                self.report(Severity::Warning, &rows.item(index), || fault);
            }
        }
    }
}
