/// Unknown fields and ids are already errors.
pub trait Validate {
    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}
