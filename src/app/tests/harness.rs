//! A game to drive, and what it shows.

use std::cell::RefCell;
use std::fs;
use std::rc::Rc;
use std::time::Duration;

use egui::epaint::{ClippedShape, RectShape};
use egui::{
    Event, Modifiers, OutputCommand, PointerButton, Pos2, RawInput, Rect, Shape, ViewportCommand,
    ViewportId,
};
use tempfile::TempDir;

use crate::app::game::Game;
use crate::app::input::{Device, DeviceEvent};
use crate::app::{Mission, Open};
use crate::audio::Cues;
use crate::i18n::Message;
use crate::level::Level;
use crate::profile::{Control, Folders, Hardware, Profile, Settings};
use crate::render::style::{AMBER, DARK, DIM};
use crate::sim::{Action, Sim};

pub const PAD: Device = Device::Pad(0);
const FRAME: f64 = 1.0 / 60.0;

/// A room with a crate in reach of the start, and a depot beyond it.
pub const ROOM: &str = r#"
    format = 1
    name = "Room"
    lives = 1
    map = '''
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
    '''
    pad = [{ kind = "start", at = [1, 7], width = 4 }, { kind = "depot", at = [15, 7], width = 4 }]
    crate = [{ at = [7, 7] }]
"#;

/// A level that is won when its crate has fallen onto the depot.
pub fn gift() -> String {
    ROOM.replace("[7, 7]", "[16, 1]")
}

/// What a player works the menus with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Keys,
    Pad,
    Mouse,
    Finger,
}

/// Some words on the screen.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    /// The ink of its letters.
    pub rect: Rect,
    pub clip: Rect,
    pub is_elided: bool,
}

pub struct Harness {
    pub game: Game,
    pub home: TempDir,
    pub hand: Hand,
    /// In pixels.
    pub size: [u32; 2],
    /// Of the top screen, less those that are scrolled out of sight.
    pub labels: Vec<Label>,
    /// The widget that is drawn in amber.
    pub focus: Option<Rect>,
    /// Whether the last frame asked for no other, but for the designer's look at its file each second.
    pub is_idle: bool,
    /// What egui gets in the next frame.
    pub events: Vec<Event>,
    /// Of every frame.
    pub heard: Vec<Cues>,
    pub clipboard: String,
    now: f64,
    ticks: Rc<RefCell<Vec<Sim>>>,
}

impl Harness {
    pub fn at_title() -> Self {
        Self::start(home_with(&[]), None)
    }

    pub fn flying(level: &str) -> Self {
        Self::start(home_with(&[]), Some(Mission::own(Level::parse(level).unwrap())))
    }

    pub fn start(home: TempDir, flight: Option<Mission>) -> Self {
        let begins = flight.is_some();
        let mut app = Self::showing(home, flight.into_iter().map(Open::Flight).collect());
        if begins {
            app.take_ticks();
            app.begin();
        }
        app
    }

    /// At the start of a flight that has not begun.
    pub fn waiting(mission: Mission) -> Self {
        Self::showing(home_with(&[]), vec![mission.into()])
    }

    /// Begins a flight, with a touch of a winch that has no cable out.
    pub fn begin(&mut self) {
        self.push("Comma", 1.0);
        self.push("Comma", 0.0);
        self.frames(2);
    }

    pub fn showing(home: TempDir, screens: Vec<Open>) -> Self {
        let ticks = Rc::<RefCell<Vec<Sim>>>::default();
        let seen = Rc::clone(&ticks);
        let tracer = Rc::new(move |sim: &Sim, _| seen.borrow_mut().push(sim.clone()));
        let mut app = Self {
            game: Game::new(
                Profile::open(Folders::under(home.path())),
                Vec::new(),
                Some(tracer),
                screens,
            ),
            home,
            hand: Hand::Keys,
            size: [1280, 720],
            labels: Vec::new(),
            focus: None,
            is_idle: false,
            events: Vec::new(),
            heard: Vec::new(),
            clipboard: String::new(),
            now: 0.0,
            ticks,
        };
        app.game.egui.all_styles_mut(|style| style.animation_time = 0.0);
        app.frames(2);
        app
    }

    /// Ends the game with no chance to save, and starts it again.
    pub fn restarted(self) -> Self {
        drop(self.game);
        Self::start(self.home, None)
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        self.game.router.profile.settings.change(change);
    }

    pub fn frame_after(&mut self, seconds: f64) {
        self.now += seconds;
        let events = std::mem::take(&mut self.events);
        let input = RawInput { time: Some(self.now), events, ..RawInput::default() };
        let output = self.game.frame(input, self.size);
        self.heard.push(self.game.cues.clone());
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        if output.viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::RequestPaste)
        {
            self.events.push(Event::Paste(self.clipboard.clone()));
        }
        let delay = output.viewport_output[&ViewportId::ROOT].repaint_delay;
        self.is_idle = delay == Duration::MAX
            || (950..=1000).contains(&delay.as_millis()) && self.game.notices.is_empty();
        (self.labels, self.focus) = (Vec::new(), None);
        for ClippedShape { clip_rect, shape } in &output.shapes {
            self.see(shape, *clip_rect);
        }
    }

    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.frame_after(FRAME));
    }

    /// Draws frames until what another thread is working on is `done`.
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
            self.frames(1);
        }
        panic!("it never came: {:?}", self.texts());
    }

    /// Moves a control of the desk, or of the first pad, with no frame after it.
    pub fn push(&mut self, name: &str, value: f32) {
        let control = Control::named(name).unwrap();
        let device = if control.hardware() == Hardware::Pad { PAD } else { Device::Keyboard };
        self.game.on_device(DeviceEvent::Moved(device, control, value));
    }

    /// Presses and lets go of each of these controls in turn.
    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.push(name, 1.0);
            self.push(name, 0.0);
            self.frames(3);
        }
    }

    /// Holds the key for long enough to give up the first pilot's ship.
    pub fn scuttle(&mut self) {
        self.push("KeyX", 1.0);
        self.frames(38);
        self.push("KeyX", 0.0);
    }

    pub fn point(&mut self, at: Pos2) {
        self.events.push(Event::PointerMoved(at));
        self.frames(1);
    }

    pub fn click(&mut self, pos: Pos2) {
        self.point(pos);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.events.push(Event::PointerButton { pos, button, pressed, modifiers });
            if self.hand == Hand::Finger {
                let phase = if pressed { egui::TouchPhase::Start } else { egui::TouchPhase::End };
                let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(0));
                self.events.push(Event::Touch { device_id, id, phase, pos, force: None });
            } else {
                self.push("MouseLeft", pressed.into());
            }
            self.frames(1);
        }
        self.frames(2);
    }

    /// Finds the widget that is named by `message`, and presses it, with the hand in use.
    pub fn choose(&mut self, message: impl Into<Message>) {
        self.choose_text(&self.say(message));
    }

    pub fn choose_text(&mut self, text: &str) {
        for step in 0..80 {
            let target = self.find(text);
            if matches!(self.hand, Hand::Mouse | Hand::Finger) {
                match target {
                    Some(target) => return self.click(target.center()),
                    None => self.scroll(if step < 40 { -120.0 } else { 120.0 }),
                }
                continue;
            }
            let focus = self.focus.unwrap_or_else(|| panic!("no focus among {:?}", self.texts()));
            let [key, button] = match target.map(|target| target.center()) {
                Some(at) if focus.contains(at) => ["Enter", "South"],
                Some(at) if at.y < focus.top() => ["ArrowUp", "DPadUp"],
                Some(at) if at.y < focus.bottom() && at.x < focus.left() => {
                    ["ArrowLeft", "DPadLeft"]
                }
                Some(at) if at.y < focus.bottom() => ["ArrowRight", "DPadRight"],
                _ => ["ArrowDown", "DPadDown"],
            };
            self.tap(if self.hand == Hand::Pad { button } else { key });
            if key == "Enter" {
                return;
            }
            // A list takes these to scroll to the focus.
            self.frames(2);
        }
        panic!("{:?} cannot reach `{text}` among {:?}", self.hand, self.texts());
    }

    pub fn back(&mut self) {
        match self.hand {
            Hand::Keys => self.tap("Escape"),
            Hand::Pad => self.tap("East"),
            Hand::Mouse | Hand::Finger => self.choose("back"),
        }
    }

    pub fn scroll(&mut self, points: f32) {
        self.point(self.screen().center());
        self.events.push(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: egui::vec2(0.0, points),
            phase: egui::TouchPhase::Move,
            modifiers: Modifiers::NONE,
        });
        self.frames(8);
    }

    pub fn window_size(&self) -> [u32; 2] {
        self.game.router.display.mode(self.game.settings().video).1
    }

    pub fn screen(&self) -> Rect {
        self.game.egui.content_rect()
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.game.words.say(message)
    }

    pub fn shows(&self, message: impl Into<Message>) -> bool {
        self.find(&self.say(message)).is_some()
    }

    /// Whether `part` is in any of the words on the screen.
    pub fn mentions(&self, part: &str) -> bool {
        let mut texts = self.labels.iter().map(|label| label.text.replace('\u{A0}', " "));
        texts.any(|text| text.contains(part) || text.contains(&part.to_uppercase()))
    }

    pub fn texts(&self) -> Vec<&str> {
        self.labels.iter().map(|label| label.text.as_str()).collect()
    }

    /// The sim after each tick that has been flown since this was last asked.
    pub fn take_ticks(&mut self) -> Vec<Sim> {
        self.ticks.take()
    }

    /// How hard the first pilot holds `action` a few ticks from now.
    pub fn strength(&mut self, action: Action) -> f64 {
        self.frames(3);
        self.take_ticks().last().expect("nothing is flying").ship(0).input.strength(action)
    }

    /// The last that is drawn, since a title may have the same words as a button under it.
    fn find(&self, text: &str) -> Option<Rect> {
        let capitals = text.to_uppercase();
        let is_it = |label: &&Label| {
            (label.text == text || label.text == capitals)
                && label.clip.contains(label.rect.center())
        };
        self.labels.iter().rfind(is_it).map(|label| label.rect)
    }

    fn see(&mut self, shape: &Shape, clip: Rect) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.see(shape, clip)),
            Shape::Rect(veil) if [DIM, DARK].contains(&veil.fill) => {
                (self.labels, self.focus) = (Vec::new(), None);
            }
            Shape::Rect(plate) if is_lit(plate) => self.focus = Some(plate.rect),
            Shape::Text(text) if clip.intersects(text.visual_bounding_rect()) => {
                self.labels.push(Label {
                    text: text.galley.text().to_owned(),
                    rect: text.visual_bounding_rect(),
                    clip,
                    is_elided: text.galley.elided,
                });
            }
            _ => {}
        }
    }
}

fn is_lit(RectShape { rect, fill, stroke, .. }: &RectShape) -> bool {
    rect.height() >= 24.0 && (*fill == AMBER || (stroke.color == AMBER && stroke.width >= 2.0))
}

/// A player's folder that holds these files.
pub fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = TempDir::new().unwrap();
    for (name, contents) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    home
}
