//! Reading an `.aff` file. It is parsed as bytes, since flags are bytes whatever its encoding.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::affix::{Affix, Condition, Side};
use super::flags::{Flag, FlagType, Notation, leading_number};
use crate::host::Files;
use crate::lexicon::files::error::{Fault, LoadErrorKind, Problem};
use crate::lexicon::files::text::{Text, read_bytes};
use crate::text::Hint;

const MAX_AFFIX_BYTES: u64 = 16 << 20;
/// In bytes, of a stem and of each part of a rule.
pub(super) const LONGEST_PART: usize = 256;

#[derive(Debug)]
pub(in crate::lexicon) struct AffixFile(Vec<u8>);

/// What an `.aff` says about which words there are. The rest of it is for suggestions and compounds.
#[derive(Debug, Default)]
pub(super) struct Rules {
    pub notation: Notation,
    /// Each affix, with its [`Affix::edges`].
    pub classes: BTreeMap<(Side, Flag), Vec<(u64, Affix)>>,
    pub forbidden: Option<Flag>,
    pub needs_affix: Option<Flag>,
    pub only_in_compound: Option<Flag>,
    pub circumfix: Option<Flag>,
    pub keeps_case: Option<Flag>,
    pub may_strip_all: bool,
    pub makes_compounds: bool,
    pub stacks_prefixes: bool,
    /// Characters that words are read without.
    ignored: String,
    /// Whether each class's last header said `Y`.
    crosses: BTreeMap<(Side, Flag), bool>,
}

impl AffixFile {
    pub fn beside(dictionary: &str, files: &dyn Files) -> Result<Option<Self>, Fault> {
        for extension in ["aff", "AFF"] {
            let name = Path::new(dictionary).with_extension(extension);
            match read_bytes(&name.to_string_lossy(), files, MAX_AFFIX_BYTES) {
                Err(fault) if fault.kind() == LoadErrorKind::NotFound => {}
                outcome => {
                    return outcome
                        .and_then(|bytes| Ok(Some(Self(unmarked(&bytes)?.into()))))
                        .map_err(in_affix_file);
                }
            }
        }
        Ok(None)
    }

    /// Each line's number and first fields.
    fn lines(&self) -> impl Iterator<Item = (usize, [&[u8]; 5])> {
        numbered_lines(&self.0).map(|(number, line)| {
            let mut fields = line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty());
            (number, std::array::from_fn(|_| fields.next().unwrap_or_default()))
        })
    }

    /// For this file or its `.dic`: UTF-8 if the bytes are that, as after an editor's save, or else what `SET` names.
    pub fn encoding_of(&self, bytes: &[u8]) -> Result<&'static Encoding, Fault> {
        if str::from_utf8(bytes).is_ok() {
            return Ok(UTF_8);
        }
        // Hunspell's default is Latin-1.
        let Some((line, [_, label, ..])) = self.lines().find(|(_, fields)| fields[0] == b"SET") else {
            return Ok(WINDOWS_1252);
        };
        Encoding::for_label_no_replacement(label.strip_prefix(b"microsoft-").unwrap_or(label)).ok_or_else(
            || in_affix_file(Problem::UnknownEncoding(String::from_utf8_lossy(label).into_owned()).at(line)),
        )
    }

    pub(super) fn parse(&self) -> Result<Rules, Fault> {
        let (mut rules, encoding) = (Rules::default(), self.encoding_of(&self.0)?);
        rules.notation.kind =
            match self.lines().find(|(_, fields)| fields[0] == b"FLAG").map(|(_, fields)| fields[1]) {
                Some(b"long") => FlagType::Long,
                Some(b"num") => FlagType::Number,
                Some(b"UTF-8") => FlagType::Utf8,
                _ => FlagType::Byte,
            };
        // The first AF line counts the others.
        for (line, fields) in self.lines().filter(|(_, fields)| fields[0] == b"AF").skip(1) {
            let flags =
                rules.notation.listed(fields[1]).map_err(|problem| in_affix_file(problem.at(line)))?;
            rules.notation.aliases.push(flags);
        }
        for (line, fields) in self.lines() {
            rules.add(fields, encoding).map_err(|problem| in_affix_file(problem.at(line)))?;
        }
        Ok(rules)
    }
}

/// The bytes as they are, or in UTF-8 if they have a byte order mark.
pub(super) fn unmarked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Fault> {
    match Encoding::for_bom(bytes) {
        Some((encoding, length)) if encoding == UTF_8 => Ok(bytes[length..].into()),
        Some(_) => Ok(Text::decode(bytes, Hint::None)?.content.into_owned().into_bytes().into()),
        None => Ok(bytes.into()),
    }
}

pub(super) fn numbered_lines(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    (1..).zip(
        bytes
            .split(|&byte| byte == b'\n')
            .flat_map(|line| line.trim_ascii_end().split(|&byte| byte == b'\r')),
    )
}

fn in_affix_file(fault: Fault) -> Fault {
    Fault::AffixFile(Box::new(fault))
}

impl Rules {
    /// A stem or a part of an affix, as text.
    pub fn text(&self, bytes: &[u8], encoding: &'static Encoding) -> String {
        let mut text = encoding.decode_without_bom_handling(bytes).0.into_owned();
        if !self.ignored.is_empty() {
            text.retain(|character| !self.ignored.contains(character));
        }
        text
    }

    fn add(&mut self, fields: [&[u8]; 5], encoding: &'static Encoding) -> Result<(), Problem> {
        let flag = || self.notation.flag(fields[1]).map(Some);
        match fields[0] {
            b"PFX" => self.add_affix(Side::Prefix, fields, encoding)?,
            b"SFX" => self.add_affix(Side::Suffix, fields, encoding)?,
            b"FORBIDDENWORD" => self.forbidden = flag()?,
            b"NEEDAFFIX" | b"PSEUDOROOT" => self.needs_affix = flag()?,
            b"ONLYINCOMPOUND" => self.only_in_compound = flag()?,
            b"CIRCUMFIX" => self.circumfix = flag()?,
            b"KEEPCASE" => self.keeps_case = flag()?,
            b"FULLSTRIP" => self.may_strip_all = true,
            b"COMPLEXPREFIXES" => self.stacks_prefixes = true,
            b"COMPOUNDFLAG" | b"COMPOUNDBEGIN" | b"COMPOUNDRULE" => self.makes_compounds = true,
            b"IGNORE" if fields[1].len() <= LONGEST_PART => self.ignored = self.text(fields[1], encoding),
            _ => {}
        }
        Ok(())
    }

    fn add_affix(
        &mut self,
        side: Side,
        fields: [&[u8]; 5],
        encoding: &'static Encoding,
    ) -> Result<(), Problem> {
        let [_, flag, strip, addition, condition] = fields;
        let class = (side, self.notation.flag(flag)?);
        let is_known = self.crosses.contains_key(&class);
        let has_count = leading_number(addition).is_some_and(|count| count > 0 || !is_known);
        if matches!(strip, b"Y" | b"N") && has_count {
            self.crosses.insert(class, strip == b"Y");
            return Ok(());
        }
        let mut parts = addition.splitn(2, |&byte| byte == b'/');
        let (append, flags) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        if !is_known
            || addition.is_empty()
            || [strip, append, condition].iter().any(|it| it.len() > LONGEST_PART)
        {
            return Err(Problem::BadAffix);
        }
        let text = |part| if part == b"0" { String::new() } else { self.text(part, encoding) };
        let affix = Affix {
            side,
            strip: text(strip),
            append: text(append),
            condition: Condition::parse(&encoding.decode_without_bom_handling(condition).0, side),
            continuation: self.notation.after_slash(flags)?,
            crosses: self.crosses[&class],
        };
        self.classes.entry(class).or_default().push((affix.edges(), affix));
        Ok(())
    }
}
