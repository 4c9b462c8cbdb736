//! The desktop window's size, which is remembered between visits. A page has none.

use super::Storage;

const KEY: &str = "window";
const SIDES: std::ops::RangeInclusive<i32> = 320..=8192;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowShape {
    /// While it is not full screen.
    pub size: [i32; 2],
    pub full_screen: bool,
}

impl WindowShape {
    pub fn recall(storage: &dyn Storage) -> WindowShape {
        let stored = storage.read(KEY).ok().flatten().and_then(|text| crate::json::from_text::<[i32; 3]>(&text).ok());
        let [width, height, full] = stored.unwrap_or([1280, 720, 0]);
        WindowShape {
            size: [width, height].map(|side| side.clamp(*SIDES.start(), *SIDES.end())),
            full_screen: full == 1,
        }
    }

    /// A size that cannot be saved is no loss to warn of.
    pub fn remember(self, storage: &mut dyn Storage) {
        storage.write(KEY, &format!("{:?}", [self.size[0], self.size[1], self.full_screen.into()])).ok();
    }
}
