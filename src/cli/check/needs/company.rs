//! Describes every row of the company, as the screens do.

use super::list::Needs;
use crate::rules::company::{Item, Unit};
use crate::rules::content::company::{
    ArtDef, ArtId, ClassDef, Exploit, Gender, ItemDef, ItemId, Passive, PassiveEffect, PersonDef, PersonId, SkillDef,
    TitleDef,
};
use crate::rules::terms::BattleKind;
use crate::text::describe::people::{self, Occasion};
use crate::text::describe::{company, effect, passive};
use crate::text::word;
use strum::VariantArray;

pub fn add_all(needs: &mut Needs) {
    needs.add_table::<ClassDef>(|class| {
        vec![word("move_type", class.move_type), company::proficiencies(&Unit::of_class(class))]
    });
    needs.add_table::<PersonDef>(|person| {
        let groups: &[&str] =
            if person.lord.is_some() { &["lord_about", "story.opening", "story.ending"] } else { &[] };
        groups.iter().map(|group| word(group, person.as_str())).collect()
    });
    needs.add_table::<PersonDef>(voice);
    needs.add_table::<TitleDef>(|title| {
        Gender::VARIANTS.iter().map(|&gender| people::with_title("", gender, title)).collect()
    });
    needs.add("a deed", || Exploit::VARIANTS.iter().map(|&exploit| word("exploit", exploit)).collect());
    needs.add_table::<ItemDef>(|item| vec![company::item(&Item::new(item), None)]);
    needs.add("what follows a fight", || {
        let of_weapons = ItemId::all().filter_map(|item| item.def().weapon()?.passive.as_ref());
        let passives = of_weapons.chain(ArtId::all().flat_map(|art| &art.def().passives));
        let named = |own: &Passive| match own.effect {
            PassiveEffect::Then(_, upshot) => vec![passive::upshot_name(upshot), passive::effect(&own.effect)],
            _ => Vec::new(),
        };
        passives.flat_map(named).collect()
    });
    needs.add_table::<SkillDef>(|skill| vec![effect::passive(&skill.passive)]);
    needs.add_table::<ArtDef>(|art| vec![effect::art(art)]);
}

/// All that a person says, and all that is said of them.
fn voice(person: PersonId) -> Vec<String> {
    let occasions = [
        Occasion::Join,
        Occasion::Level(0),
        Occasion::Level(1),
        Occasion::Promotion,
        Occasion::Critical(0),
        Occasion::Critical(1),
        Occasion::LastStand,
        Occasion::Bond,
        Occasion::Title,
        Occasion::Mourn(person),
        Occasion::Fall,
    ];
    let said_of_them = [people::about, people::trait_name, people::trait_rule, people::has_fallen, people::epitaph];
    let mut texts = Vec::from(occasions.map(|occasion| people::line(person, occasion)));
    texts.extend(said_of_them.map(|describe| describe(person)));
    texts.extend(BattleKind::VARIANTS.iter().map(|&kind| people::fell_in(person, kind)));
    texts
}
