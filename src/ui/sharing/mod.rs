//! The name that goes in a share, and sharing by hand where the system has no sheet for it.

mod link;
mod name;

pub use self::{
    link::ShareLink,
    name::{AskName, NameSetting},
};
