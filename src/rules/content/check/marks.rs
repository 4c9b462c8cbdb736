//! Marks, and the classes that put them on dice.

use super::pass::{Check, Pass, Verdict, has_twins};
use crate::rules::content::company::ClassId;
use crate::rules::content::duel::{CLASS_MARKS, ClassMarks, FACES, MarkDef, MarkId};
use crate::rules::require;

/// One face is always left for the mark of a fallen bearer.
const MOST_MARKS: usize = 5;

impl Check for MarkDef {
    const PASSES: &[Pass<Self>] = &[strength_follows_the_bearer, a_class_has_it];
}

fn strength_follows_the_bearer(mark: &MarkDef) -> Verdict {
    require((1..=1000).contains(&mark.percent), "percent must be from 1 to 1000")?;
    require((0..=1000).contains(&mark.base), "base must be from 0 to 1000")
}

fn a_class_has_it(mark: &MarkDef) -> Verdict {
    require(CLASS_MARKS.0.values().flatten().any(|put| put.mark == mark.id), "no class has it")
}

impl Check for ClassMarks {
    const PASSES: &[Pass<Self>] = &[marks_fit_on_a_die, base_classes_differ];
}

fn marks_fit_on_a_die(marks: &ClassMarks) -> Verdict {
    for class in ClassId::all() {
        let faces: Vec<u8> = marks.of(class).map(|put| put.face).collect();
        let has_its_own = marks.0.get(&class).is_some_and(|own| !own.is_empty());
        require(has_its_own, &format!("{class:?} has no mark of its own"))?;
        let fit = faces.len() <= MOST_MARKS && faces.iter().all(|face| FACES.contains(face)) && !has_twins(&faces);
        require(fit, &format!("{class:?} must mark at most {MOST_MARKS} different faces from 1 to 6"))?;
    }
    Ok(())
}

fn base_classes_differ(marks: &ClassMarks) -> Verdict {
    let first_marks = |class: ClassId| {
        let mut first: Vec<MarkId> = marks.of(class).filter(|put| put.level <= 1).map(|put| put.mark).collect();
        first.sort_unstable();
        first.dedup();
        first
    };
    let all: Vec<_> = ClassId::all().filter(|class| !class.is_promoted()).map(first_marks).collect();
    require(!has_twins(&all), "two base classes begin with the same marks")
}
