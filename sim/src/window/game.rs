//! The game in an open window, on the real clock.

use std::mem;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use embedded_graphics::prelude::Size;
use nonogram_core::Event;
use winit::event::WindowEvent;
use winit::event_loop::ControlFlow;
use winit::window::Window;

use super::canvas::Canvas;
use super::keys::Keyboard;
use super::placement::Placement;
use super::pointer::Pointer;
use super::record::Recorder;
use super::resistive::Resistive;
use crate::audio::Speaker;
use crate::device::{Action, Device};
use crate::panel::PanelSpec;
use crate::replay::script::TOUCH_SAMPLE_MS;
use crate::setup::Setup;
use crate::store::Saves;

/// How long the game may work before the window answers again.
const WORK_LIMIT: Duration = Duration::from_millis(12);

pub struct Game {
    device: Device,
    recorder: Option<Recorder>,
    speaker: Option<Speaker>,
    canvas: Canvas,
    /// The panel and the scale that were asked for, before the window had its say.
    asked: (PanelSpec, u32),
    placement: Placement,
    keyboard: Keyboard,
    pointer: Pointer,
    resistive: Option<Resistive>,
    /// The window lost the focus or was hidden, and the player has not come back.
    is_suspended: bool,
    /// The moment that the device's clock has reached.
    clock: Instant,
}

impl Game {
    pub fn new(
        window: Window,
        setup: &Setup,
        saves: Saves,
        scale: u32,
        resistive: Option<Resistive>,
        recorder: Option<Recorder>,
        speaker: Option<Speaker>,
    ) -> Result<Self> {
        // A replay finishes all work between two lines, so a game that is recorded must too.
        let work_limit = recorder.is_none().then_some(WORK_LIMIT);
        let mut game = Self {
            device: Device::new(setup, saves, work_limit),
            recorder,
            speaker,
            canvas: Canvas::new(Rc::new(window)).map_err(cannot_draw)?,
            asked: (setup.panel, scale),
            placement: Placement::new(setup.panel, setup.panel.size * scale, 1.0, scale),
            keyboard: Keyboard::default(),
            pointer: Pointer::new(setup.panel.is_desktop()),
            resistive,
            is_suspended: false,
            clock: Instant::now(),
        };
        game.follow_window()?;
        game.canvas.window().request_redraw();
        Ok(game)
    }

    pub fn window_event(&mut self, event: WindowEvent) -> Result<()> {
        let event = match event {
            WindowEvent::RedrawRequested => return self.redraw(),
            WindowEvent::DroppedFile(path) => return self.drop_file(&path),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.canvas.window().request_redraw();
                None
            }
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => {
                self.keyboard.release_all();
                self.pointer.release_all();
                self.set_suspended(true)?;
                Some(Event::Cancel)
            }
            WindowEvent::Focused(true) => return self.set_suspended(false),
            WindowEvent::Occluded(false) if self.canvas.window().has_focus() => {
                return self.set_suspended(false);
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.keyboard.modifiers = modifiers.state();
                None
            }
            // A synthetic press is a key that was already down when the window gained the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.keyboard.translate(&event),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer.mouse_moved(self.placement.to_panel(position))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.pointer.mouse_button(button, state.is_pressed())
            }
            WindowEvent::MouseWheel { delta, .. } => self.pointer.wheel(delta),
            WindowEvent::Touch(touch) => {
                self.pointer.finger(touch.id, touch.phase, self.placement.to_panel(touch.location))
            }
            _ => None,
        };
        if let Some(event) = event {
            // Some window managers send presses to a window that they never give the focus.
            if matches!(event, Event::Down(..) | Event::KeyDown(_)) {
                self.set_suspended(false)?;
            }
            self.catch_up()?;
            for event in self.resistive.as_mut().map_or_else(|| vec![event], |screen| screen.translate(event))
            {
                self.act(Action::Event(event))?;
            }
            self.canvas.window().request_redraw();
        }
        Ok(())
    }

    /// Gives the game its turn if one is due, and says how long the window may then sleep.
    pub fn take_turn(&mut self) -> Result<ControlFlow> {
        if self.due().is_some_and(|due| due <= Instant::now()) {
            self.catch_up()?;
            if let Some(sample) = self.resistive.as_mut().and_then(Resistive::sample) {
                self.act(Action::Event(sample))?;
            }
            self.canvas.window().request_redraw();
        }
        Ok(self.due().map_or(ControlFlow::Wait, ControlFlow::WaitUntil))
    }

    pub fn close(&mut self) -> Result<()> {
        let caught_up = self.catch_up();
        self.device.close();
        caught_up?;
        self.recorder.as_mut().map_or(Ok(()), Recorder::write_wait)
    }

    fn set_suspended(&mut self, is_suspended: bool) -> Result<()> {
        if mem::replace(&mut self.is_suspended, is_suspended) == is_suspended {
            return Ok(());
        }
        self.catch_up()?;
        self.act(if is_suspended { Action::Suspend } else { Action::Resume })
    }

    fn drop_file(&mut self, path: &Path) -> Result<()> {
        self.catch_up()?;
        if let Some(recorder) = &mut self.recorder {
            recorder.record_drop(path)?;
        }
        self.device.drop_file(path);
        self.canvas.window().request_redraw();
        Ok(())
    }

    fn due(&self) -> Option<Instant> {
        if self.resistive.as_ref().is_some_and(Resistive::is_touched) {
            return Some(self.clock);
        }
        self.device.due_ms().map(|ms| self.clock + Duration::from_millis(ms.into()))
    }

    fn catch_up(&mut self) -> Result<()> {
        let ms = u32::try_from(self.clock.elapsed().as_millis()).unwrap_or(u32::MAX);
        self.clock += Duration::from_millis(ms.into());
        self.act(Action::Wait(ms))
    }

    fn act(&mut self, action: Action) -> Result<()> {
        if let Some(recorder) = &mut self.recorder {
            recorder.record(action)?;
        }
        self.device.act(action);
        if matches!(action, Action::Event(Event::Touch(..))) {
            // A sample takes time, as its line in a script does. The real clock catches up.
            self.device.act(Action::Wait(TOUCH_SAMPLE_MS));
            self.clock += Duration::from_millis(TOUCH_SAMPLE_MS.into());
        }
        let sounds = self.device.take_sounds();
        if let Some(speaker) = &self.speaker {
            speaker.play(sounds);
        }
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        self.follow_window()?;
        let changed = self.device.draw();
        self.canvas.show(self.device.display(), changed, self.placement).map_err(cannot_draw)
    }

    fn follow_window(&mut self) -> Result<()> {
        let window = self.canvas.window();
        let size = Size::from(<(u32, u32)>::from(window.inner_size()));
        // A minimised window has no size on some systems, and the game should not notice.
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        self.placement = Placement::new(self.asked.0, size, window.scale_factor(), self.asked.1);
        let (old, new) = (self.device.panel(), self.placement.panel);
        if new != old {
            self.catch_up()?;
            self.act(Action::Resize(new.size, (new.ppi != old.ppi).then_some(new.ppi)))?;
        }
        Ok(())
    }
}

/// Softbuffer's errors cannot be sent between threads, as `anyhow` demands.
fn cannot_draw(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}
