//! An engine as the command line describes it: `name=a cmd=./a option.Level=best`.

use std::borrow::Cow;

use tilewright_core::text::{Quoted, is_disruptive};

use super::config::{EngineConfig, FieldError, check_field};
use super::limits::{MoveLimits, parse_seconds};
use super::program::Program;
use crate::process::command_line::{QuotingError, find, quote, split};

const KEYS: [&str; 9] = ["name", "cmd", "args", "dir", "nodes", "movetime", "st", "tc", "timemargin"];
const OPTION_PREFIX: &str = "option.";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    #[error("{} is not KEY=VALUE; the keys are {} and option.NAME", Quoted(.0), KEYS.join(", "))]
    Unknown(String),
    #[error("{} will not do: {why}", Quoted(.setting))]
    Value { setting: String, why: String },
    #[error(transparent)]
    Quoting(#[from] QuotingError),
    #[error(transparent)]
    Field(#[from] FieldError),
}

/// One engine's settings, before it has a name for certain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spec {
    name: Option<String>,
    cmd: Option<String>,
    args: Vec<String>,
    dir: Option<String>,
    options: Vec<(String, String)>,
    limits: MoveLimits,
}

impl Spec {
    /// Reads `KEY=VALUE` words. Several may share one word, as they do when the whole SPEC is quoted.
    pub fn parse(words: &[impl AsRef<str>]) -> Result<Self, SpecError> {
        let mut spec = Self::default();
        for word in words.iter().map(AsRef::as_ref) {
            settings_in(word).iter().try_for_each(|setting| spec.set(setting))?;
        }
        Ok(spec)
    }

    fn set(&mut self, setting: &str) -> Result<(), SpecError> {
        let (key, value) = key_and_value(setting).ok_or_else(|| SpecError::Unknown(setting.into()))?;
        let refuse = |why: &dyn ToString| SpecError::Value { setting: setting.into(), why: why.to_string() };
        let whole_number =
            || value.parse().map_err(|_| refuse(&format!("write a whole number up to {}", u32::MAX)));
        if (value.trim().is_empty() && KEYS.contains(&key)) || setting.contains(is_disruptive) {
            return Err(refuse(&"write a value, on one line"));
        }
        match key {
            "name" => self.name = Some(value.into()),
            "cmd" => self.cmd = Some(value.into()),
            "args" => self.args = split(value)?,
            "dir" => self.dir = Some(value.into()),
            "nodes" => self.limits.nodes = Some(whole_number()?),
            "movetime" => self.limits.movetime = Some(whole_number()?),
            "timemargin" => self.limits.timemargin = Some(whole_number()?),
            "st" => self.limits.movetime = Some(parse_seconds(value).map_err(|error| refuse(&error))?),
            "tc" => self.limits.tc = Some(value.parse().map_err(|error| refuse(&error))?),
            _ => {
                let name = key[OPTION_PREFIX.len()..].trim();
                if ["lexicon", "tiles"].iter().any(|shared| shared.eq_ignore_ascii_case(name)) {
                    return Err(refuse(&"all engines play with the same words; use --lexicon and --tiles"));
                }
                self.options.retain(|(earlier, _)| !earlier.eq_ignore_ascii_case(name));
                self.options.push((name.into(), value.into()));
            }
        }
        Ok(())
    }

    /// Takes from `shared` whatever this spec leaves out.
    pub fn into_config(self, shared: &Self, limits: MoveLimits) -> Result<EngineConfig, SpecError> {
        let dir = self.dir.or_else(|| shared.dir.clone());
        let mut program = match self.cmd.as_ref().or(shared.cmd.as_ref()) {
            Some(line) => Program::from_line(line, dir)?,
            None => Program { dir, ..Program::default() },
        };
        program.args.extend(if self.args.is_empty() { shared.args.clone() } else { self.args });
        let mut options = shared.options.clone();
        options.retain(|(name, _)| !self.options.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)));
        options.extend(self.options);
        let mut limits = self.limits.or(shared.limits).or(limits);
        limits.timemargin = limits.is_timed().then(|| limits.timemargin.unwrap_or(MoveLimits::USUAL_MARGIN));
        Ok(EngineConfig {
            is_unnamed: self.name.is_none(),
            name: self.name.unwrap_or_else(|| program.stem()),
            id: None,
            sha256: Default::default(),
            program,
            options,
            limits,
        })
    }
}

/// The field of a match. Engines with no `name=` are called after their programs, numbered where those repeat.
pub fn engine_configs(
    specs: Vec<Spec>,
    shared: &Spec,
    limits: MoveLimits,
) -> Result<Vec<EngineConfig>, SpecError> {
    let mut field: Vec<_> =
        specs.into_iter().map(|spec| spec.into_config(shared, limits)).collect::<Result<_, _>>()?;
    let names: Vec<_> = field.iter().map(|engine| engine.name.clone()).collect();
    for (index, engine) in field.iter_mut().enumerate() {
        if engine.is_unnamed && names.iter().filter(|&name| *name == engine.name).count() > 1 {
            engine.name = format!("{}-{}", engine.name, index + 1);
        }
    }
    check_field(&field)?;
    Ok(field)
}

/// The engines that a suite is set to, of which one is enough.
pub fn solvers(specs: Vec<Spec>, shared: &Spec, limits: MoveLimits) -> Result<Vec<EngineConfig>, SpecError> {
    match &specs[..] {
        [only] => Ok(vec![only.clone().into_config(shared, limits)?]),
        _ => engine_configs(specs, shared, limits),
    }
}

/// A word is one setting, unless it is plainly several. A `cmd` or an option's name among them may have spaces in it.
fn settings_in(word: &str) -> Vec<String> {
    let parts = split(word).unwrap_or_default();
    let mut settings: Vec<String> = Vec::new();
    for part in &parts {
        match settings.last_mut() {
            Some(option) if !option.contains('=') => *option = format!("{option} {part}"),
            _ if key_and_value(part).is_some() || part.starts_with(OPTION_PREFIX) => {
                settings.push(part.clone())
            }
            Some(cmd) if cmd.starts_with("cmd=") => *cmd = format!("{cmd} {}", quoted_if_spaced(part)),
            _ => return vec![word.into()],
        }
    }
    let dir = settings.iter().find_map(|setting| setting.strip_prefix("dir="));
    // In `cmd=bot --flag nodes=5` the last word may be the bot's own argument.
    let is_ambiguous = settings.len() < parts.len()
        && settings[0].strip_prefix("cmd=").is_some_and(|line| find(line, dir).is_none());
    if settings.len() > 1 && !is_ambiguous { settings } else { vec![word.into()] }
}

fn quoted_if_spaced(part: &str) -> Cow<'_, str> {
    if part.contains(char::is_whitespace) { quote(part).into() } else { part.into() }
}

fn key_and_value(setting: &str) -> Option<(&str, &str)> {
    let is_option = |key: &str| key.strip_prefix(OPTION_PREFIX).is_some_and(|name| !name.trim().is_empty());
    setting.split_once('=').filter(|(key, _)| KEYS.contains(key) || is_option(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(specs: &[&[&str]], shared: &[&str]) -> Result<Vec<EngineConfig>, SpecError> {
        let specs = specs.iter().map(|words| Spec::parse(words)).collect::<Result<_, _>>()?;
        engine_configs(specs, &Spec::parse(shared)?, MoveLimits { nodes: Some(9), ..MoveLimits::default() })
    }

    #[test]
    fn an_engine_s_own_settings_beat_shared_ones() {
        let own = ["name=a st=0.5 option.level=best", "cmd=python3 'my bot.py'", "option.Skill Level=1 2"];
        let field = field(&[&own, &[], &[]], &["option.Level=greedy"]).unwrap();
        insta::assert_snapshot!(serde_json::to_string(&field[..2]).unwrap().replace("},{", "},\n{"), @r#"
        [{"name":"a","id":null,"cmd":"python3","args":["my bot.py"],"options":[["level","best"],["Skill Level","1 2"]],"limits":{"movetime":500,"timemargin":100}},
        {"name":"tilewright-2","id":null,"cmd":null,"options":[["Level","greedy"]],"limits":{"nodes":9}}]
        "#);
    }

    #[test]
    fn mistakes_are_named() {
        let refusal = |words: &[&str]| field(&[&["name=a"], words], &[]).unwrap_err().to_string();
        assert!(refusal(&["level=best"]).starts_with("\"level=best\" is not KEY=VALUE"));
        assert!(refusal(&["name=a"]).starts_with("two engines are named \"a\""));
        assert!(refusal(&["nodes=-1"]).contains("whole number"));
        assert!(refusal(&["option.Level=best\nquit"]).contains("on one line"));
        assert!(refusal(&["option.lexicon=mine.txt"]).contains("--lexicon"));
        assert!(refusal(&["cmd=bot 'x"]).contains("quote"));
        assert!(refusal(&[&format!("name={}", "b".repeat(257))]).contains("too long"));
        for size in [1, 257] {
            assert_eq!(field(&vec![&[][..]; size], &[]), Err(FieldError::Size(size).into()));
        }
    }
}
