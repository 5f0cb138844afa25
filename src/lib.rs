mod campaign;
mod dice;
mod rules;
mod units;
