//! What the notice of a pause, a guardian's panel and a dialog's rules show and hide.

use super::super::header::pause_notice;
use super::Table;
use crate::text::tr;

#[test]
fn the_notice_of_a_pause_lies_above_the_board() {
    let mut table = Table::rich();
    table.assert_fits_short_screens();
    let board = table.screen.board;
    let notice = pause_notice(board, table.siege.view(), &table.screen.clock).unwrap();
    assert!(notice.bottom() < board.rect.y);
}

#[test]
fn a_guardians_panel_replaces_the_lesser_buttons_and_its_rules_open_on_a_tap() {
    let mut table = Table::rich();
    table.post(17, "slinger", 1);
    table.tap("cell-17");
    assert!(!table.has("upgrades") && table.has("summon"));
    table.taps(&["details", "rules"]);
    table.assert_fits_short_screens();
    table.assert_says(&tr!("siege.placing_rule"));
    table.taps(&["close", "cell-17"]);
    assert!(table.has("upgrades"));
}
