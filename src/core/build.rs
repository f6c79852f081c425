//! The build script: it arranges the built-in words for the games, so that the program starts at once.
//!
//! WebAssembly, where the download matters more, gets only the words, packed
//! to a third of their size: `spellings` has each word's letters after those that it shares with the word before, and
//! then a byte that counts the letters at its end that the next word does not share. `sizes` has a byte a word.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use tilewright_tables::double_array::DoubleArray;
use tilewright_tables::{Letter, Tails};

const LIST: &str = "lexicon/english/words.txt";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LIST}");
    let list = fs::read_to_string(LIST)?;
    let (mut words, mut sizes) = (Vec::new(), Vec::new());
    for line in list.lines() {
        let (word, size) = line.split_once(' ').ok_or("a line is a word and its size")?;
        words.push(word);
        sizes.push(size.parse::<u8>()?);
    }

    // Tables are in this machine's byte order.
    let has_same_order = (env::var("CARGO_CFG_TARGET_ENDIAN")? == "little") == cfg!(target_endian = "little");
    let is_arranged = has_same_order && !env::var("CARGO_CFG_TARGET_ARCH")?.starts_with("wasm");
    let [letters, trie, tails] = if is_arranged { arranged(&words)? } else { Default::default() };
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo runs this")?);
    for (name, bytes) in [
        ("spellings", packed(&words)),
        ("sizes", sizes),
        ("words", letters),
        ("trie", trie),
        ("tails", tails),
    ] {
        fs::write(folder.join(name), bytes)?;
    }
    Ok(())
}

/// The files of the words, the trie and the tails.
fn arranged(words: &[&str]) -> Result<[Vec<u8>; 3], &'static str> {
    let letters = Vec::from_iter(words.concat().bytes().map(|byte| Letter::new(usize::from(byte - b'a'))));
    let mut bounds = vec![0_u32];
    words.iter().for_each(|word| bounds.push(bounds[bounds.len() - 1] + word.len() as u32));
    let spelled = || bounds.windows(2).map(|ends| &letters[ends[0] as usize..ends[1] as usize]);

    let [mut words, mut trie, mut tails] = [Vec::new(), Vec::new(), Vec::new()];
    tilewright_tables::write(&letters, &mut words);
    tilewright_tables::write(&bounds, &mut words);
    DoubleArray::new(spelled(), |_, depth| depth).ok_or("there is too little memory")?.write(&mut trie);
    Tails::by_length(spelled()).iter().for_each(|of_one_length| of_one_length.write(&mut tails));
    Ok([words, trie, tails])
}

fn packed(words: &[&str]) -> Vec<u8> {
    let (mut spellings, mut shared) = (Vec::new(), 0);
    for (word, next) in words.iter().zip(words[1..].iter().chain([&""])) {
        spellings.extend(word[shared..].bytes());
        shared = word.bytes().zip(next.bytes()).take_while(|(a, b)| a == b).count();
        // Counted from the word's end, the numbers repeat more, and so compress better.
        spellings.push((word.len() - shared) as u8);
    }
    spellings
}
