//! Every test that goes through the shell or the window.

#![cfg(test)]

mod classic;
mod combat;
mod diagnostics;
mod house_rules;
mod lines;
mod project;
mod saving;
mod shell;
mod table;
mod travel;
