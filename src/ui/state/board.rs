//! A [`BoardModel`] as one signal for each part.

use crate::{
    app::board::{
        falls::Fall,
        fixed_parts::FixedParts,
        glide::Glide,
        marks::Marks,
        model::{BoardModel, Night},
        pieces::Scene,
        snake::SnakeModel,
    },
    game::Bonus,
    grid::{Cell, CellSet},
    shapes::Ends,
};
use leptos::prelude::*;

/// They are `Arc` signals, which are freed with the last view that draws them.
#[derive(Clone)]
pub struct BoardSignals {
    pub fixed: FixedParts,
    pub walls: ArcRwSignal<CellSet>,
    pub poisons: ArcRwSignal<CellSet>,
    pub foods: ArcRwSignal<Vec<Cell>>,
    pub crowded_foods: ArcRwSignal<Option<CellSet>>,
    pub bonus: ArcRwSignal<Option<Bonus>>,
    pub scene: ArcRwSignal<Scene>,
    pub snakes: Vec<(ArcRwSignal<SnakeModel>, ArcRwSignal<Ends>)>,
    pub ghosts: Vec<(ArcRwSignal<SnakeModel>, ArcRwSignal<Ends>)>,
    pub night: ArcRwSignal<Option<Night>>,
    pub marks: ArcRwSignal<Marks>,
    pub glide: ArcRwSignal<Option<Glide>>,
    pub falls: ArcRwSignal<Vec<Fall>>,
    pub tumble: ArcRwSignal<Option<(u32, Box<BoardModel>)>>,
}

impl BoardSignals {
    pub fn new(fixed: FixedParts, model: &BoardModel) -> Self {
        let model = model.clone();
        let signals = |(snake, ends)| (ArcRwSignal::new(snake), ArcRwSignal::new(ends));
        Self {
            fixed,
            walls: ArcRwSignal::new(model.walls),
            poisons: ArcRwSignal::new(model.poisons),
            foods: ArcRwSignal::new(model.foods.listed),
            crowded_foods: ArcRwSignal::new(model.foods.crowd),
            bonus: ArcRwSignal::new(model.bonus),
            scene: ArcRwSignal::new(model.scene),
            snakes: model.snakes.into_iter().map(signals).collect(),
            ghosts: model.ghosts.into_iter().map(signals).collect(),
            night: ArcRwSignal::new(model.night),
            marks: ArcRwSignal::new(model.marks),
            glide: ArcRwSignal::new(model.glide),
            falls: ArcRwSignal::new(model.falls),
            tumble: ArcRwSignal::new(model.tumble),
        }
    }

    pub(super) fn follow(&self, model: &BoardModel) {
        set_if_changed(&self.walls, &model.walls);
        set_if_changed(&self.poisons, &model.poisons);
        set_if_changed(&self.foods, &model.foods.listed);
        set_if_changed(&self.crowded_foods, &model.foods.crowd);
        set_if_changed(&self.bonus, &model.bonus);
        set_if_changed(&self.scene, &model.scene);
        set_if_changed(&self.night, &model.night);
        set_if_changed(&self.marks, &model.marks);
        set_if_changed(&self.glide, &model.glide);
        set_if_changed(&self.falls, &model.falls);
        set_if_changed(&self.tumble, &model.tumble);
        for (signals, (snake, ends)) in
            self.snakes.iter().zip(&model.snakes).chain(self.ghosts.iter().zip(&model.ghosts))
        {
            set_if_changed(&signals.0, snake);
            set_if_changed(&signals.1, ends);
        }
    }
}

fn set_if_changed<T: PartialEq + Clone + 'static>(signal: &ArcRwSignal<T>, value: &T) {
    if signal.with_untracked(|last| last != value) {
        signal.set(value.clone());
    }
}
