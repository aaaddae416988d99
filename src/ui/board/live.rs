use leptos::prelude::*;

use super::{
    ending::EndingLayer,
    food::FoodSprite,
    ground::Sheet,
    marks::{Countdown, Meals, PlannedPath, SpentPieces, Tags},
    scenery::{ActorsLayer, GroundLayer},
    snake::Snake,
};
use crate::{
    app::view::{
        board::{self, Ending, Face},
        look::Look,
        pieces::{CellLists, Scene, Sprite, ghost_boxes},
    },
    game::{self, Game},
    play::{Phase, Session},
    shapes::{WHOLE, list},
    store::{Outfit, Subject},
    ui::{
        context::{Later, Part, tr, use_appearance, use_controls, use_navigation, use_session, use_settings},
        hooks::use_glide,
    },
    words as w,
};

/// The board that is being played or watched. Its `data-` attributes are a part of the page's interface.
#[component]
pub fn Board() -> impl IntoView {
    let (session, appearance, controls) = (use_session(), use_appearance(), use_controls());
    let navigation = use_navigation();
    let foods = session.select(|session| session.game().food_cells().clone());
    let poisons = session.select(|session| session.game().poison_cells().clone());
    let pieces = session.select(|session| CellLists::of(session.game()));

    // The layers follow a game step by step. Another game, a jump in time or another look has new ones.
    let setting = Memo::new(move |_| {
        let Phase { id, jumps, mode, .. } = session.phase();
        let pictures = Subject::ALL.map(|subject| appearance.picture(subject));
        ((id, jumps), appearance.look(mode), pictures, appearance.reduces_motion())
    });
    let layers = move || {
        let (_, look, [head_picture, food_picture], reduces_motion) = setting.get();
        view! { <Layers look head_picture food_picture glides=!reduces_motion && !look.is_square() /> }
    };

    view! {
        <div
            id="board"
            class="board"
            class:wraps=move || session.phase().wraps
            role="application"
            tabindex="0"
            aria-label=move || tr(w::BOARD_LABEL.fill(&[&controls.get().steering(1)]))
            data-level=move || navigation.stage().map(|stage| stage.id)
            data-status=move || board::status(session.phase())
            data-tick=move || session.with(|session| session.game().steps())
            data-size=move || session.phase().size.to_string()
            data-seed=move || session.phase().seed
            data-food=move || list(foods.read().iter())
            data-poison=move || list(poisons.read().iter())
            data-bonus=move || session.with(|session| list(session.game().bonus()))
            data-keys=move || pieces.read().keys.clone()
            data-locks=move || pieces.read().locks.clone()
            data-boxes=move || pieces.read().boxes.clone()
            data-holes=move || pieces.read().holes.clone()
            data-patrols=move || pieces.read().patrols.clone()
            data-gates=move || pieces.read().gates.clone()
        >
            {layers}
            <Countdown />
        </div>
    }
}

#[component]
fn Layers(
    look: Look,
    head_picture: Option<String>,
    food_picture: Option<String>,
    glides: bool,
) -> impl IntoView {
    let (session, is_square) = (use_session(), look.is_square());
    let food = food_picture.map_or(FoodSprite::Drawn(look.food()), FoodSprite::Picture);
    let glide = if glides { use_glide() } else { WHOLE.into() };
    let game = follow(Session::game);
    let (size, count) = game.with_untracked(|game| (game.board().size(), game.snakes().len()));
    // A board without pieces does no work for them.
    let has_pieces = game.with_untracked(Game::has_pieces);
    let scene: Signal<Scene> = match has_pieces {
        true => session.select(move |session| Scene::of(&game.read(), &session.events)).into(),
        false => Scene::default().into(),
    };
    let ending = session.select(Ending::of);

    let outfit = use_settings().select(|settings| settings.outfit);
    let snake = move |index: usize| {
        let face = session.select(move |session| Face::of(session, index));
        let picture = head_picture.clone().filter(|_| index == 0);
        let outfit = Signal::derive(move || if index == 0 { outfit.get() } else { Outfit::Bare });
        view! { <Snake snake=nth_snake(game, index) index glide face is_square picture outfit /> }
    };
    let (has_ghost, is_puzzle) =
        session.with_untracked(|session| (session.ghost().is_some(), session.is_puzzle()));
    let meal = food.clone();

    view! {
        <GroundLayer game scene food=food.clone() />
        <ActorsLayer game scene food=food.clone() glide>
            <PlannedPath />
            <Meals food=meal />
            {has_pieces.then(SpentPieces)}
            {(has_pieces && has_ghost).then(GhostBoxes)}
            {has_ghost.then(|| view! { <Ghosts count glide is_square /> })}
            {(0..count).map(snake).collect_view()}
            <Tags />
            {is_puzzle.then(|| view! { <Later part=Part::HintArrow /> })}
        </ActorsLayer>
        {move || ending.get().map(|ending| view! { <EndingLayer ending size /> })}
    }
}

/// The snakes of the run that is being raced.
#[component]
fn Ghosts(count: usize, glide: Signal<u32>, is_square: bool) -> impl IntoView {
    fn shown(session: &Session) -> &Game {
        session.ghost().map_or(session.game(), |ghost| &ghost.shown)
    }
    let session = use_session();
    let game = follow(shown);
    let has_finished = session.select(|session| shown(session).steps() < session.game().steps());
    let glide = Signal::derive(move || if has_finished.get() { WHOLE } else { glide.get() });
    (0..count)
        .map(|index| view! { <Snake snake=nth_snake(game, index) index glide is_square is_ghost=true /> })
        .collect_view()
}

#[component]
fn GhostBoxes() -> impl IntoView {
    view! {
        <g class="ghost-boxes">
            <Sheet cells=use_session().select(ghost_boxes)>
                <use href=Sprite::BOX.href />
            </Sheet>
        </g>
    }
}

/// A game of the session that is on the page now. It stops where it is once another session has come, as
/// its layers may still be woken before they are dropped, and are made for its size and its snakes.
fn follow(game_of: fn(&Session) -> &Game) -> Memo<Game> {
    let session = use_session();
    let id = session.with_untracked(|session| session.id);
    Memo::new_owning(move |last| {
        session.with(|session| match last {
            Some(last) if session.id != id => (last, false),
            _ => (game_of(session).clone(), true),
        })
    })
}

/// Snakes can't be compared, so this changes whenever the game does.
fn nth_snake(game: Memo<Game>, index: usize) -> Memo<game::Snake> {
    Memo::new_with_compare(move |_| game.read().snakes()[index].clone(), |_, _| true)
}
