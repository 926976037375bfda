use super::{Names, Setup};

/// All that the chooser asks. The names and the match are for two people at one device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub setup: Setup,
    pub names: Names,
    /// The wins that take the match, if it is one.
    pub target: Option<u8>,
}
