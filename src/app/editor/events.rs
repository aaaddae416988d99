//! What the editor's tools, buttons and dialogs do.

use super::{check, starters::Starter, trials};
use crate::{
    app::{
        files::{
            reader,
            reader::{Content, ReadError},
        },
        games::catalogue,
        navigation::Dialog,
        page::{Command, Event, Notice, Page},
        puzzle::search::code_of,
        sharing::share::{Share, file_name},
    },
    editor::{Editor, Tool},
    formats::{GameType, Identity, LevelId, Link, Practice, Route},
    game::Run,
    grid::{Cell, Size},
    rules::{Map, Mark, Rules, Setup},
    words::{self as w, ToPhrase},
};

pub(crate) enum EditorEvent {
    Press(Tool, Cell),
    Drag(Cell),
    Release,
    /// A second finger has come down, so the first was not meant to draw.
    CancelStroke,
    Undo,
    Redo,
    Resize(Size),
    Try,
    Check,
    Share,
    /// Plays the solver's moves as a replay.
    ShowSolution,
    /// Takes the par or the stars that Check has found.
    SetTargets(Box<Setup>),
    /// What is in "Level as text", or `None` to go back to the level as it is drawn.
    TypeText(Option<String>),
    UseText,
    SaveText,
    Save,
    Copy,
    New,
    StartFrom(Starter),
    Delete(LevelId),
}

impl Event for EditorEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Press(tool, cell) => page.edit(|editor| editor.press(tool, cell)),
            Self::Drag(cell) if page.draft.editor.is_drawing() => page.edit(|editor| editor.drag(cell)),
            Self::Release if page.draft.editor.is_drawing() => page.edit(Editor::release),
            Self::CancelStroke => page.edit(Editor::cancel),
            Self::Drag(_) | Self::Release => {}
            Self::Undo => page.edit(Editor::undo),
            Self::Redo => page.edit(Editor::redo),
            Self::Resize(size) => page.resize_level(size),
            Self::Try => page.if_playable(|page, _| page.go_to_trial(Route::Try, None)),
            Self::Check => page.if_playable(|page, _| page.show(Dialog::Check)),
            Self::Share => page.if_playable(Page::share_level),
            Self::ShowSolution => page
                .solution()
                .iter()
                .for_each(|run| page.go_to_trial(Route::Watch(code_of(run)), Some(Practice::Solver))),
            Self::SetTargets(setup) => {
                let targets = check::targets(&setup);
                page.close_dialogs();
                page.edit(|editor| editor.load(*setup));
                page.notices.show(Notice::done(targets));
            }
            Self::TypeText(text) => page.draft.typed_text = text,
            Self::UseText => page.use_text(),
            Self::SaveText => {
                let (name, text) = (file_name(&page.draft.editor.setup(), "level"), page.draft.text());
                page.commands.push(Command::SaveFile { name, text });
            }
            Self::Save => page.save_draft(),
            Self::Copy => {
                let setup = page.draft.editor.setup();
                let name = w::COPY_NAME.fill(&[&catalogue::kind_title(&setup)]);
                page.edit_copy(setup, &name);
            }
            Self::New => page.go(Link::to_level(Route::Edit, LevelId(page.browser.random()))),
            Self::StartFrom(starter) => {
                page.edit_copy(starter.rules().setup().clone(), &starter.name.phrase())
            }
            Self::Delete(id) => page.delete_level(id),
        }
    }
}

impl Page {
    /// The run that Check has found.
    pub fn solution(&self) -> Option<Run> {
        check::solution(self.draft.checked.as_ref()?, self.search.as_ref()?)
    }

    fn resize_level(&mut self, size: Size) {
        let things = |map: &Map| {
            map.size().cells().filter(|&cell| !matches!(map.get(cell), Mark::Open | Mark::Wall)).count()
        };
        let before = things(self.draft.editor.map());
        self.edit(|editor| editor.resize(size));
        if things(self.draft.editor.map()) < before {
            self.notices.show(Notice::done(w::CUT_OFF));
        }
    }

    /// Otherwise says what is wrong with the level.
    fn if_playable(&mut self, then: impl FnOnce(&mut Self, Rules)) {
        match Rules::new(self.draft.editor.setup()) {
            Ok(rules) => then(self, rules),
            Err(error) => self.notices.show(Notice::alert(w::in_form(&error.fault))),
        }
    }

    /// A trial is played from the store, so that it outlives a reload.
    fn go_to_trial(&mut self, route: Route, practice: Option<Practice>) {
        self.save_draft();
        self.go(Link::new(route, Identity { practice, ..Identity::of(GameType::Level(self.draft.id)) }));
    }

    fn share_level(&mut self, rules: Rules) {
        if self.draft.impossible.as_ref() == Some(&rules.kind()) {
            self.share(Share::of_impossible(&rules));
            self.notices.show(Notice::alert(w::FOUND_IMPOSSIBLE));
        } else {
            let best = trials::best(self.draft.id, &rules, &mut self.store);
            self.share(Share::of_level(&rules, best));
        }
    }

    fn use_text(&mut self) {
        let level = match reader::read(self.draft.text().as_bytes()) {
            Ok(Content::Level(level)) => level,
            Ok(Content::Export | Content::Link(_)) => {
                return self.notices.show(Notice::alert(ReadError::Nothing));
            }
            Err(error) => return self.notices.show(Notice::alert(error)),
        };
        let remarks = level.remarks();
        self.close_dialogs();
        self.edit(|editor| editor.revise(level.setup));
        self.draft.typed_text = None;
        if !remarks.is_empty() {
            self.notices.show(Notice::alert(remarks));
        }
    }
}
