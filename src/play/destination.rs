use crate::{
    formats::{LinkError, Route},
    rules::{Rules, daily::Day},
    store::Unfinished,
};

/// What a route leads to, given what the player has stored and what day it is.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Destination {
    /// Never `Home`, nor a daily without its date.
    pub route: Route,
    /// Whether the unfinished run was started there, and so is to be taken up again.
    pub resumes: bool,
}

impl Destination {
    pub fn of(
        route: Route,
        unfinished: Option<&Unfinished>,
        last_game: &str,
        today: Day,
    ) -> Result<Self, LinkError> {
        let begun = unfinished.and_then(|unfinished| Route::parse(&unfinished.origin).ok());
        let route = match (route, &begun) {
            // A trial belongs to the editor, so it is not what the page opens on.
            (Route::Home, Some(begun @ (Route::Play(_) | Route::Race(_) | Route::Daily(Some(_))))) => {
                begun.clone()
            }
            (Route::Home, _) => match Route::parse(last_game) {
                Ok(last @ Route::Play(_)) => last,
                _ => Route::Play(Rules::default()),
            },
            (Route::Daily(None), _) => Route::Daily(Some(today)),
            (route, _) => route,
        };
        let resumes = begun.is_some_and(|begun| begun.fragment() == route.fragment());
        match route {
            // A run that has begun outlives a clock that was put back.
            Route::Daily(Some(day)) if day > today && !resumes => Err(LinkError::FutureDate),
            route => Ok(Self { route, resumes }),
        }
    }
}
