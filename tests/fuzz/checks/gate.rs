//! An input is a line from the GUI's page. What the gate admits is judged by the engine's own parser.

use tilewright_core::session::{Session, options};
use tilewright_core::wgi::{Command, command_text, prefix_of};
use tilewright_program::readers::{EngineCommand, Gate, Uploads};

use super::Check;

const FLAG: &str = "my words.txt";
const UPLOAD: &str = "up load.txt";
const READINGS: [&str; 5] = ["", "#stems", "#anycase", "#unranked", "#countfirst"];

pub fn check() -> Check {
    let command = EngineCommand { program: "tilewright".into(), options: vec![("Lexicon", FLAG.into())] };
    let (gate, mut uploads) = (Gate::new(&Session::new().send("wgi"), command), Uploads::default());
    uploads.add(format!("{UPLOAD}\ncat").as_bytes()).unwrap();
    let upload = uploads.path(UPLOAD).unwrap().display().to_string();
    Box::new(move |input, _| {
        let Ok(line) = gate.admit(&String::from_utf8_lossy(input), &uploads) else { return false };
        assert!(!line.contains(['\n', '\r']) && prefix_of(line.as_bytes()).is_none(), "{line:?}");
        let text = command_text(line.as_bytes()).expect("the page waits for a reply");
        match text.and_then(str::parse) {
            Ok(Command::Quit | Command::Close | Command::Tables) => panic!("{line:?} is not for a page"),
            Ok(Command::SetOption { name, value }) => {
                let option = options().find(|option| option.name.eq_ignore_ascii_case(&name)).unwrap();
                let is = |file: &str| value.strip_prefix(file).is_some_and(|mark| READINGS.contains(&mark));
                assert!(
                    !option.opens_file(&value) || is(&upload) || option.name == "Lexicon" && is(FLAG),
                    "{line:?}"
                );
            }
            _ => {}
        }
        true
    })
}
