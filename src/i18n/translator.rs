//! Translates messages into one language, with fallback for each message separately.

use fluent::concurrent::FluentBundle;
use fluent::{FluentArgs, FluentResource, FluentValue};

use super::{Arg, Message};
use crate::physics::TICKS_PER_SECOND;

pub(super) type Bundle = FluentBundle<FluentResource>;

pub struct Translator {
    /// Tried in order until one can format the message.
    pub(super) bundles: Vec<Bundle>,
}

impl Translator {
    pub fn say(&self, message: impl Into<Message>) -> String {
        let Message { id, mut args } = message.into();
        if id.is_empty()
            && let Some((_, Arg::Text(text))) = args.pop()
        {
            return text;
        }
        self.lookup(id, args).unwrap_or_else(|| id.to_owned())
    }

    /// The tag of the language that it tries first.
    pub fn language(&self) -> String {
        self.bundles
            .first()
            .and_then(|it| it.locales.first())
            .map(ToString::to_string)
            .unwrap_or_default()
    }

    /// The translation of an id built at run time, or the id itself if it has none.
    pub fn term(&self, id: String) -> String {
        self.lookup(&id, Vec::new()).unwrap_or(id)
    }

    /// The translation of a message, if it exists.
    pub fn lookup(&self, id: &str, args: Vec<(&'static str, Arg)>) -> Option<String> {
        let value = |arg| match arg {
            Arg::Text(text) => FluentValue::from(text),
            Arg::Count(count) => FluentValue::from(count),
            Arg::Message(message) => FluentValue::from(self.say(message)),
            Arg::Tenths(measure) => FluentValue::from(self.decimal(format!("{measure:.1}"))),
        };
        let args: FluentArgs = args.into_iter().map(|(name, arg)| (name, value(arg))).collect();
        self.bundles.iter().find_map(|bundle| {
            let mut errors = Vec::new();
            let text =
                bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&args), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })
    }

    /// A time as minutes, seconds and hundredths.
    pub fn clock(&self, ticks: u32) -> String {
        let (seconds, part) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
        self.decimal(format!(
            "{}:{:02}.{:02}",
            seconds / 60,
            seconds % 60,
            part * 100 / TICKS_PER_SECOND
        ))
    }

    /// As [`Self::clock`], with no fraction on a whole second.
    pub fn short_clock(&self, ticks: u32) -> String {
        match (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND) {
            (seconds, 0) => format!("{}:{:02}", seconds / 60, seconds % 60),
            _ => self.clock(ticks),
        }
    }

    /// A whole number with thousands separators.
    pub fn number(&self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => {
                format!(
                    "{}{}{:03}",
                    self.number(thousands),
                    self.say("thousands-mark"),
                    number % 1000
                )
            }
        }
    }

    fn decimal(&self, digits: String) -> String {
        digits.replace('.', &self.say("decimal-mark"))
    }
}
