//! The bosses' powers in a siege, in words.

use super::units::{cells, seconds};
use crate::rules::content::roadside::{Form, POWERS};
use crate::rules::content::run::PowerId;
use crate::rules::content::siege::{STROKES, WAVES};
use crate::rules::siege::TroubleKind;
use crate::text::{name, tr, word};

pub fn power(power: PowerId) -> String {
    let rule = POWERS.of(power);
    let (n, ticks, distance) = match rule.form {
        Form::Gang | Form::Hex => (0, 0, 0),
        Form::Tithe { percent } | Form::Requiem { percent } => (percent, 0, 0),
        Form::Curfew { percent } => (percent.into(), 0, 0),
        Form::Hounds { ticks } => (0, ticks as i32, 0),
        Form::Snares { daze, .. } => (0, daze, 0),
        Form::Brambles { most: count } | Form::Gale { stacks: count } => (count as i64, 0, 0),
        Form::Toll { coins } => (coins, 0, 0),
        Form::Bulwark { percent, reach } => (percent, 0, reach),
        Form::Mist { sight, ticks } => (0, ticks, sight),
        Form::Rockfall { cells, daze } => (cells as i64, daze, 0),
        Form::Embers { ticks, percent } => ((100 - percent).into(), ticks as i32, 0),
        Form::Drums { percent, beat } => (percent, beat as i32, 0),
    };
    tr!(
        format!("siege.power.{}", <&str>::from(rule.form)),
        n = n,
        seconds = seconds(ticks),
        cells = cells(distance),
        every = seconds(rule.every.unwrap_or(0) as i32),
        count = rule.envoys.map_or(0, |envoys| envoys.count),
        kind = rule.envoys.map(|envoys| name(envoys.raider)).unwrap_or_default(),
        warning = seconds(WAVES.warning_ticks as i32),
    )
}

pub fn eraser() -> String {
    tr!("siege.eraser.text", seconds = seconds(STROKES.eraser.every as i32), n = STROKES.eraser.most_blanks)
}

pub fn trouble(kind: TroubleKind) -> String {
    word("siege.trouble", kind)
}
