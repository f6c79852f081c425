//! Every word that a dictionary's stems and affixes make.

use std::cell::Cell;
use std::collections::HashSet;

use encoding_rs::Encoding;

use super::affix::{Affix, Side, edge_bit};
use super::flags::{Flag, Flags, leading_number};
use super::rules::{AffixFile, LONGEST_PART, Rules, numbered_lines, unmarked};
use crate::lexicon::builder::{Builder, Capacity};
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::loaded::Loaded;
use crate::lexicon::{Lexicon, TileSet};
use crate::text::{Hint, decode};

/// The work allowed for each word that a list may have. A step is a glance at one rule.
const STEPS_A_WORD: usize = 400;
const STEPS_TO_FIND_A_CLASS: usize = 20;
const STEPS_TO_TRY_A_RULE: usize = 10;
const STEPS_TO_MAKE_A_FORM: usize = 100;
/// Forbidden forms are kept as strings, so there may be only one for so many words of a list.
const WORDS_A_FORBIDDEN_FORM: usize = 10;

struct Stem {
    word: String,
    flags: Flags,
}

impl Stem {
    /// `KEEPCASE` marks symbols and abbreviations, such as kW and mbar. Dutch also puts it on words that must not have a
    /// capital, such as januari.
    fn is_symbol(&self, rules: &Rules) -> bool {
        const LONGEST_LOWER_CASE_SYMBOL: usize = 4;
        self.flags.has(rules.keeps_case)
            && (self.word.contains(char::is_uppercase)
                || self.word.chars().count() <= LONGEST_LOWER_CASE_SYMBOL)
    }
}

/// Is given each form.
type Visit<'a> = &'a mut dyn FnMut(&str) -> Result<(), Fault>;

pub(in crate::lexicon::files) fn expand(
    dictionary: &[u8],
    affixes: &AffixFile,
    tiles: &TileSet,
    capacity: Capacity,
    takes_symbols: bool,
) -> Result<Loaded<Lexicon>, Fault> {
    let dictionary = &*unmarked(dictionary)?;
    let (mut rules, encoding) = (affixes.parse()?, affixes.encoding_of(dictionary)?);
    // Flags are bytes, so stems are decoded one by one, but first the whole must be sound.
    decode(dictionary, Hint::Declared(encoding))?;
    rules.keeps_case = rules.keeps_case.filter(|_| !takes_symbols);
    // Elisions such as Italian's dell' would multiply the forms tenfold, only for each to be skipped.
    for class in rules.classes.values_mut() {
        class.retain(|(_, affix)| {
            let may_be_stripped = affix.side == Side::Suffix && affix.continuation.iter().next().is_some();
            let is_for_compounds = affix.continuation.has(rules.only_in_compound);
            !is_for_compounds && (may_be_stripped || tiles.charset().spell(&affix.append).is_ok())
        });
    }
    let expander =
        Expander { rules: &rules, steps_left: Cell::new(capacity.words.saturating_mul(STEPS_A_WORD)) };

    // A forbidden stem bars the same word however it is made. Its own forms bar only what affixes make.
    let (mut forbidden_stems, mut forbidden_forms) = (HashSet::new(), HashSet::new());
    let mut forbid = |form: &str| {
        forbidden_forms.extend((form.len() <= LONGEST_PART).then(|| form.to_owned()));
        let has_room = forbidden_forms.len() <= capacity.words / WORDS_A_FORBIDDEN_FORM;
        has_room.then_some(()).ok_or(Fault::TooManyForms)
    };
    for stem in stems(dictionary, &rules, encoding)?.take_while(|_| rules.forbidden.is_some()) {
        let stem = stem?;
        if stem.flags.has(rules.forbidden) {
            forbid(&stem.word)?;
            expander.affixed(&stem, &mut forbid)?;
            forbidden_stems.extend((stem.word.len() <= LONGEST_PART).then_some(stem.word));
        }
    }

    let mut builder = Builder::with_capacity(tiles, capacity);
    let mut add = |form: &str| {
        if !builder.add_if_plain(form) {
            builder.add(form, None);
        }
        if builder.has_overflowed() { Err(Fault::TooManyForms) } else { Ok(()) }
    };
    for stem in stems(dictionary, &rules, encoding)? {
        let stem = stem?;
        if stem.flags.has(rules.forbidden) || stem.flags.has(rules.only_in_compound) || stem.is_symbol(&rules)
        {
            continue;
        }
        if !stem.flags.has(rules.needs_affix) && !forbidden_stems.contains(&stem.word) {
            add(&stem.word)?;
        }
        expander
            .affixed(&stem, &mut |form| if forbidden_forms.contains(form) { Ok(()) } else { add(form) })?;
    }
    let omissions = [
        (
            rules.makes_compounds,
            "compounds that Hunspell would put together from the dictionary's words are left out",
        ),
        (rules.stacks_prefixes, "forms with two prefixes are left out"),
    ];
    let warnings =
        omissions.iter().filter(|(applies, _)| *applies).map(|&(_, text)| text.to_owned()).collect();
    Ok(Loaded { value: builder.try_finish().map_err(|_| Fault::TooManyForms)?, warnings })
}

fn stems<'a>(
    dictionary: &'a [u8],
    rules: &'a Rules,
    encoding: &'static Encoding,
) -> Result<impl Iterator<Item = Result<Stem, Fault>> + 'a, Fault> {
    let is_remark = |line: &[u8]| line.trim_ascii().is_empty() || b"\t /#".contains(&line[0]);
    let mut lines = numbered_lines(dictionary);
    let is_blank = |line: &[u8]| line.trim_ascii().is_empty() || line[0] == b'#';
    let (number, count) = lines.find(|(_, line)| !is_blank(line)).ok_or(Fault::NoWords)?;
    if leading_number(count).is_none() {
        let start = String::from_utf8_lossy(&count[..count.len().min(LONGEST_PART)]);
        return Err(Problem::NoStemCount(start.into_owned()).at(number));
    }
    let mut lines = lines.filter(move |(_, line)| !is_remark(line)).peekable();
    lines.peek().ok_or(Problem::OnlyHeader.at(number))?;
    Ok(lines
        .map(move |(number, line)| parse_stem(line, rules, encoding).map_err(|problem| problem.at(number))))
}

/// `word/FLAGS`, then perhaps a tab or fields such as `po:noun`.
fn parse_stem(line: &[u8], rules: &Rules, encoding: &'static Encoding) -> Result<Stem, Problem> {
    let is_description =
        |at: usize| line[at] == b'\t' || (line[at] == b' ' && line.get(at + 3) == Some(&b':'));
    let entry = line[..(0..line.len()).find(|&at| is_description(at)).unwrap_or(line.len())].trim_ascii_end();
    let mut parts = entry.splitn(2, |&byte| byte == b'/');
    let (word, flags) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let flags = flags.split(|&byte| byte == b' ').next().unwrap_or_default();
    // What is cut short is still too long for a word.
    let word = rules.text(&word[..word.len().min(2 * LONGEST_PART)], encoding);
    Ok(Stem { word, flags: rules.notation.after_slash(flags)? })
}

struct Expander<'a> {
    rules: &'a Rules,
    steps_left: Cell<usize>,
}

impl<'a> Expander<'a> {
    /// Visits the forms that a stem takes with one or two suffixes, a prefix, or both.
    fn affixed(&self, stem: &Stem, visit: Visit) -> Result<(), Fault> {
        let mut offer = |form: &str, prefix: Option<&Affix>, suffixes: &[&Affix]| {
            if self.is_complete(prefix, suffixes) { visit(form) } else { Ok(()) }
        };
        self.suffixed(&stem.word, stem.flags.iter(), &mut |form, suffixes| {
            offer(form, None, suffixes)?;
            // A suffix may allow prefixes that the stem does not.
            let flags =
                stem.flags.iter().chain(suffixes.iter().flat_map(|suffix| suffix.continuation.iter()));
            self.apply(Side::Prefix, form, flags, &mut |form, prefix| offer(form, Some(prefix), suffixes))
        })?;
        self.apply(Side::Prefix, &stem.word, stem.flags.iter(), &mut |form, prefix| {
            offer(form, Some(prefix), &[])
        })?;

        // And a prefix may allow suffixes that the stem does not.
        let mut prefixed = String::new();
        for flag in stem.flags.iter() {
            for (_, prefix) in self.class(Side::Prefix, flag)? {
                let flags = prefix.continuation.iter().filter(|&flag| !stem.flags.has(Some(flag)));
                self.spend(prefix.continuation.iter().count())?;
                self.suffixed(&stem.word, flags, &mut |form, suffixes| {
                    let fits = prefix.apply(form, self.rules.may_strip_all, &mut prefixed);
                    if fits { offer(&prefixed, Some(prefix), suffixes) } else { Ok(()) }
                })?;
            }
        }
        Ok(())
    }

    /// Whether these affixes go together, and need no other.
    fn is_complete(&self, prefix: Option<&Affix>, suffixes: &[&Affix]) -> bool {
        let Rules { needs_affix, circumfix, .. } = *self.rules;
        let affixes = || prefix.iter().chain(suffixes);
        let is_half = |affix: &Affix| affix.continuation.has(circumfix);
        (prefix.is_none() || suffixes.is_empty() || affixes().all(|affix| affix.crosses))
            && affixes().any(|affix| !affix.continuation.has(needs_affix))
            && prefix.is_some_and(is_half) == suffixes.iter().any(|suffix| is_half(suffix))
    }

    fn suffixed(
        &self,
        word: &str,
        flags: impl Iterator<Item = Flag>,
        visit: &mut impl FnMut(&str, &[&Affix]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.apply(Side::Suffix, word, flags, &mut |form, inner| {
            visit(form, &[inner])?;
            self.apply(Side::Suffix, form, inner.continuation.iter(), &mut |form, outer| {
                visit(form, &[inner, outer])
            })
        })
    }

    /// Visits the word with each affix of the flags' classes that fits it.
    fn apply(
        &self,
        side: Side,
        word: &str,
        flags: impl Iterator<Item = Flag>,
        visit: &mut impl FnMut(&str, &'a Affix) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (edge, mut form) = (side.edge(word).map_or(u64::MAX, edge_bit), String::new());
        for flag in flags {
            for (_, affix) in self.class(side, flag)?.iter().filter(|(edges, _)| edges & edge != 0) {
                self.spend(STEPS_TO_TRY_A_RULE.max(affix.condition.size()))?;
                if affix.apply(word, self.rules.may_strip_all, &mut form) {
                    self.spend(STEPS_TO_MAKE_A_FORM + form.len())?;
                    visit(&form, affix)?;
                }
            }
        }
        Ok(())
    }

    fn class(&self, side: Side, flag: Flag) -> Result<&'a [(u64, Affix)], Fault> {
        let class = self.rules.classes.get(&(side, flag)).map_or(&[][..], Vec::as_slice);
        self.spend(STEPS_TO_FIND_A_CLASS + class.len()).map(|()| class)
    }

    fn spend(&self, steps: usize) -> Result<(), Fault> {
        let left = self.steps_left.get().checked_sub(steps).ok_or(Fault::TooManyForms)?;
        self.steps_left.set(left);
        Ok(())
    }
}
