//! A setup that is known to be playable.

use std::sync::Arc;

use super::{Fault, Layout, RulesError, Setup, drawn, gravity};
use crate::grid::Size;

/// A description that has been read and found playable. Cloning it is cheap.
///
/// ```
/// use snake::Rules;
///
/// let rules: Rules = "Mode = arcade\nTick = 80ms".parse()?;
/// assert_eq!(rules.to_string(), "mode: arcade\ntick: 80\n");
///
/// let error = "tick: 80\nboard: 2x2".parse::<Rules>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<(Setup, Layout)>);

impl Rules {
    /// The seed that the description fixes, if it fixes one.
    pub fn seed(&self) -> Option<u64> {
        self.setup().seed
    }

    /// Validates a setup. Whatever passes can be played with any seed.
    pub(crate) fn new(setup: Setup) -> Result<Self, RulesError> {
        Self::or_faults(setup).map_err(|mut faults| faults.swap_remove(0))
    }

    /// Like [`new`](Self::new), but a refusal has every fault that can be told: at least one.
    pub(super) fn or_faults(mut setup: Setup) -> Result<Self, Vec<RulesError>> {
        setup.follow_map();
        let mut faults = setup.conflicts();
        faults.extend(gravity::conflicts(&setup));
        faults.extend(setup.map.iter().flat_map(|map| drawn::faults(map, setup.wrap)));
        let spoils_layout = |error: &RulesError| {
            !matches!(
                error.fault,
                Fault::StepsForTwo
                    | Fault::BumpWithClock
                    | Fault::GravityWithClock
                    | Fault::OffBoard(_)
                    | Fault::ExitWithoutGoal
                    | Fault::GoalWithoutExit
                    | Fault::GateWithoutPlate
            )
        };
        if !faults.iter().any(spoils_layout) {
            match lay_out(&mut setup) {
                Ok(layout) if faults.is_empty() => return Ok(Self(Arc::new((setup, layout)))),
                layout => faults.extend(layout.err()),
            }
        }
        Err(faults)
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.0.0
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.0.1
    }

    /// Settles `board: fit` on `size`. Rules that don't work on it keep the size they passed on.
    pub(crate) fn fitted(&self, size: Size) -> Self {
        if !self.setup().fit {
            return self.clone();
        }
        let on = |size| Self::new(Setup { fit: false, size, ..self.setup().clone() });
        on(size).or_else(|_| on(self.setup().size)).unwrap_or_else(|_| self.clone())
    }

    /// The rules of a recorded run, for a player to steer where the pilot may have.
    pub(crate) fn for_racing(&self) -> Self {
        Self(Arc::new((Setup { pilot: false, ..self.setup().clone() }, self.layout().clone())))
    }
}

impl Default for Rules {
    /// The `classic` preset.
    fn default() -> Self {
        Self::new(Setup::default()).expect("the default setup is playable")
    }
}

/// A preset's start gives way to the keys around it; one that was typed does not.
fn lay_out(setup: &mut Setup) -> Result<Layout, RulesError> {
    let mut layout = Layout::new(setup);
    if setup.start_is_presets && layout.as_ref().is_err_and(|error| error.fault == Fault::StartBlocked) {
        setup.start = None;
        layout = Layout::new(setup);
    }
    setup.start_is_presets &= setup.start.is_some();
    layout.and_then(|layout| gravity::unrest(setup, &layout).map_or(Ok(layout), Err))
}
