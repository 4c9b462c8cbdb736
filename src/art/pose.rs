//! What a figure is doing with its body.

/// Each number runs from 0 to 1 over the movement. A pose keeps the figure on its spot, so a screen moves it as well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    Stand,
    /// One stride of each leg. It repeats past 1.
    Walk(f32),
    /// From standing, to the weapon drawn back.
    WindUp(f32),
    /// From the weapon drawn back, through the blow at about a third, to standing.
    Strike(f32),
    /// From standing, through a recoil, to standing.
    Flinch(f32),
    /// From standing to lying.
    Fall(f32),
    /// From standing, to the weapon raised high.
    Cheer(f32),
    /// The head bowed, the eyes shut and the weapon lowered.
    Mourn,
}

impl Pose {
    /// What is left of it with reduced motion.
    pub fn stilled(self) -> Pose {
        match self {
            Pose::Fall(_) => Pose::Fall(1.0),
            Pose::Cheer(_) => Pose::Cheer(1.0),
            Pose::Mourn => Pose::Mourn,
            _ => Pose::Stand,
        }
    }
}
