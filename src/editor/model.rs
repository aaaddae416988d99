//! The level editor's model: a level that is being drawn, and its history.

use super::{Flaw, Tool, drawing::Drawing, stroke::Stroke};
use crate::{
    grid::{Cell, Size},
    rules::{Map, Preset, Setup, description},
};

const MOST_UNDOS: usize = 200;

pub(crate) struct Editor {
    level: Drawing,
    undos: Vec<Drawing>,
    redos: Vec<Drawing>,
    stroke: Option<Stroke>,
    /// The level before the resizes that have just been made, so that growing brings back what shrinking cut off.
    uncut: Option<Drawing>,
    has_dropped_targets: bool,
}

impl Editor {
    pub fn new(setup: Setup) -> Self {
        Self {
            level: Drawing::of(setup),
            undos: Vec::new(),
            redos: Vec::new(),
            stroke: None,
            uncut: None,
            has_dropped_targets: false,
        }
    }

    pub fn map(&self) -> &Map {
        &self.level.map
    }

    pub fn setup(&self) -> Setup {
        Setup { size: self.map().size(), map: Some(self.map().clone()), ..self.level.keys.clone() }
    }

    pub fn mode(&self) -> Preset {
        self.level.keys.mode
    }

    pub fn has_gravity(&self) -> bool {
        self.level.keys.gravity
    }

    pub fn wraps(&self) -> bool {
        self.level.keys.wrap
    }

    /// The level as a description.
    pub fn text(&self) -> String {
        description::print(&self.setup())
    }

    pub fn flaw(&self) -> Option<Flaw> {
        Flaw::of(self.setup())
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// Whether the last change has cost the level its par and stars.
    pub fn has_dropped_targets(&self) -> bool {
        self.has_dropped_targets
    }

    /// Replaces the level with one whose par and stars are known to be its own.
    pub fn load(&mut self, setup: Setup) {
        self.release();
        let before = std::mem::replace(&mut self.level, Drawing::of(setup));
        self.remember(before);
    }

    /// Replaces the level with a changed copy of it.
    pub fn revise(&mut self, setup: Setup) {
        self.release();
        let before = std::mem::replace(&mut self.level, Drawing::of(setup));
        self.finish_change(before);
    }

    pub fn resize(&mut self, size: Size) {
        self.release();
        let uncut = self.uncut.take().unwrap_or_else(|| self.level.clone());
        let mut resized = uncut.resized(size);
        let has_dropped_targets = resized.drop_stale_targets(&uncut) && self.level == uncut;
        let before = std::mem::replace(&mut self.level, resized);
        self.remember(before);
        (self.uncut, self.has_dropped_targets) = (Some(uncut), has_dropped_targets);
    }

    pub fn press(&mut self, tool: Tool, cell: Cell) {
        self.release();
        // A pointer may leave the board, and an undo may shrink it under the keyboard's cursor.
        let cell = self.map().size().nearest(cell);
        self.stroke = Some(Stroke::begin(&mut self.level, tool, cell));
    }

    pub fn drag(&mut self, target: Cell) {
        let target = self.map().size().nearest(target);
        if let Some(stroke) = &mut self.stroke {
            stroke.drag(&mut self.level, target);
        }
    }

    pub fn release(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.level.follow_exits(&stroke.before);
            self.finish_change(stroke.before);
        }
    }

    /// Ends the stroke as if it had never begun.
    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.level = stroke.before;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        self.release();
        if let Some(level) = self.undos.pop() {
            let undone = self.go_to(level);
            self.redos.push(undone);
        }
    }

    pub fn redo(&mut self) {
        self.release();
        if let Some(level) = self.redos.pop() {
            let redone = self.go_to(level);
            self.undos.push(redone);
        }
    }

    /// Returns the level that it leaves.
    fn go_to(&mut self, level: Drawing) -> Drawing {
        (self.uncut, self.has_dropped_targets) = (None, false);
        std::mem::replace(&mut self.level, level)
    }

    fn finish_change(&mut self, before: Drawing) {
        let has_dropped_targets = self.level.drop_stale_targets(&before);
        self.remember(before);
        self.has_dropped_targets = has_dropped_targets;
    }

    fn remember(&mut self, before: Drawing) {
        if before != self.level {
            if self.undos.len() == MOST_UNDOS {
                self.undos.remove(0);
            }
            self.undos.push(before);
            self.redos.clear();
            (self.uncut, self.has_dropped_targets) = (None, false);
        }
    }
}
