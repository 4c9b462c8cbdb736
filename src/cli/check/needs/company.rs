//! Describes every row of the company, as the screens do.

use super::list::Needs;
use crate::rules::company::{Item, Unit};
use crate::rules::content::company::{ArtDef, ClassDef, ItemDef, PersonDef, SkillDef};
use crate::text::describe::{company, effect};
use crate::text::word;

pub fn add_all(needs: &mut Needs) {
    needs.add_table::<ClassDef>(|class| {
        vec![word("move_type", class.move_type), company::proficiencies(&Unit::of_class(class))]
    });
    needs.add_table::<PersonDef>(|person| {
        let groups: &[&str] =
            if person.lord.is_some() { &["lord_about", "story.opening", "story.ending"] } else { &[] };
        groups.iter().map(|group| word(group, person.as_str())).collect()
    });
    needs.add_table::<ItemDef>(|item| vec![company::item(&Item::new(item), None)]);
    needs.add_table::<SkillDef>(|skill| vec![effect::passive(&skill.passive)]);
    needs.add_table::<ArtDef>(|art| vec![effect::art(art)]);
}
