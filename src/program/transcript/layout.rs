//! Where an update writes each reply.

use super::compare::Updated;
use super::document::Edits;
use super::script::Step;

#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// Among its old lines, so that notes stay beside them.
    Same,
    /// Straight after this line.
    After(usize),
}

/// The place of each reply that is to be written.
///
/// Where steps overlap, a change to one reply can alter whose the next lines are. So if one of them differs, each is
/// written after its own command.
pub fn places(steps: &[Step<'_>], holds: &[bool]) -> Vec<Option<Place>> {
    let mut places = Vec::new();
    for group in steps.chunk_by(|_, next| next.overlaps) {
        let differs = holds[places.len()..][..group.len()].contains(&false);
        places.extend(group.iter().enumerate().map(|(index, step)| {
            // A reply before the `stop` would have the runner wait for it.
            let command = &group[index + usize::from(step.is_stopped && !step.request.is_infinite())];
            differs.then_some(if group.len() == 1 { Place::Same } else { Place::After(command.line) })
        }));
    }
    places
}

pub fn rewrite(
    step: &Step<'_>,
    place: Place,
    updated: &[Updated],
    edits: &mut Edits,
    text: impl Fn(&Updated) -> String,
) {
    let mut old = step.expected.iter().map(|&(line, _)| line).peekable();
    match place {
        Place::After(command) => updated.iter().for_each(|line| edits.insert_after(command, text(line))),
        Place::Same => {
            let mut last = old.peek().map_or(step.line, |first| first - 1);
            let mut kept = updated.iter().filter_map(|line| line.kept).peekable();
            for line in updated {
                if let Some(index) = line.kept {
                    old.by_ref().take_while(|&line| line != index).for_each(|line| edits.remove(line));
                    (last, _) = (index, kept.next());
                    continue;
                }
                if let Some(replaced) = old.next_if(|line| kept.peek() != Some(line)) {
                    edits.remove(replaced);
                    last = replaced;
                }
                edits.insert_after(last, text(line));
            }
        }
    }
    old.for_each(|line| edits.remove(line));
}
