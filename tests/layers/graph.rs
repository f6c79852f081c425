//! Which file uses which: every path is followed, through re-exports, to the file that defines its item.
//!
//! Paths are all that is seen. A call of a method that another file's `impl` adds would need types to follow.

use std::collections::{BTreeMap, VecDeque};

use crate::modules::{self, Module, Sources};

/// For each file, the files that it depends on, with one path that shows it.
pub type Edges = BTreeMap<String, BTreeMap<String, String>>;

pub struct Graph {
    pub uses: Edges,
    pub exports: Edges,
}

impl Graph {
    pub fn new(sources: &Sources) -> Self {
        let modules = modules::parse(sources);
        let mut graph = Self { uses: Edges::new(), exports: Edges::new() };
        for (id, module) in modules.iter().enumerate() {
            let add = |edges: &mut Edges, owner: &Module, path: String| {
                if owner.file != module.file {
                    edges.entry(module.file.clone()).or_default().entry(owner.file.clone()).or_insert(path);
                }
            };
            let resolve = |path| Resolver { modules: &modules, open: Vec::new() }.path(id, path);
            for path in &module.mentions {
                for target in resolve(path) {
                    if let Target::Item(owner) = target {
                        add(&mut graph.uses, &modules[owner], path.join("::"));
                    }
                }
            }
            for path in &module.exports {
                for Target::Item(owner) | Target::Module(owner) in resolve(path) {
                    add(&mut graph.exports, &modules[owner], path.join("::"));
                }
            }
            // Under `#[macro_use]` a macro is in scope without a path.
            for name in module.macro_calls.difference(&module.macros) {
                if let [owner] =
                    modules.iter().filter(|other| other.macros.contains(name)).collect::<Vec<_>>()[..]
                {
                    add(&mut graph.uses, owner, format!("{name}!"));
                }
            }
        }
        graph
    }

    /// A shortest cycle through each file that is on one, as `a.rs -> b.rs (B) -> a.rs (A)`.
    pub fn cycles(&self) -> Vec<String> {
        let mut cycles: Vec<_> = self.uses.keys().filter_map(|file| self.shortest_cycle(file)).collect();
        for cycle in &mut cycles {
            let first = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap();
            cycle.rotate_left(first);
        }
        cycles.sort();
        cycles.dedup();
        let step = |(from, to): (&&str, &&str)| format!(" -> {to} ({})", self.uses[*from][*to]);
        let chain = |cycle: &Vec<&str>| {
            cycle[0].to_owned()
                + &cycle.iter().zip(cycle.iter().cycle().skip(1)).map(step).collect::<String>()
        };
        cycles.iter().map(chain).collect()
    }

    fn shortest_cycle<'a>(&'a self, start: &'a str) -> Option<Vec<&'a str>> {
        let (mut queue, mut seen) = (VecDeque::from([vec![start]]), vec![start]);
        while let Some(chain) = queue.pop_front() {
            for next in self.uses.get(chain[chain.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
                if next == start {
                    return Some(chain);
                }
                if !seen.contains(&next.as_str()) {
                    seen.push(next);
                    queue.push_back([&chain[..], &[next]].concat());
                }
            }
        }
        None
    }
}

#[derive(Clone, Copy)]
enum Target {
    Module(usize),
    /// An item, by the module that defines it.
    Item(usize),
}

struct Resolver<'a> {
    modules: &'a [Module],
    /// The lookups under way, since imports may lead back to themselves.
    open: Vec<(usize, &'a str)>,
}

impl<'a> Resolver<'a> {
    /// A name can be both a module and a function, so a path can have two targets. Another crate's has none.
    fn path(&mut self, from: usize, path: &'a [String]) -> Vec<Target> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let mut targets = self.name(from, first);
        for name in rest {
            let inside = targets.iter().find_map(|&target| match target {
                Target::Module(module) => Some(module),
                Target::Item(_) => None,
            });
            // The rest is a variant or an associated item.
            let Some(module) = inside else { break };
            targets = self.name(module, name);
            // What a module neither defines in plain sight nor imports, a macro has defined there.
            if targets.is_empty() && !self.modules[module].imports.iter().any(|(alias, _)| alias == name) {
                targets.push(Target::Item(module));
            }
        }
        targets
    }

    fn name(&mut self, id: usize, name: &'a str) -> Vec<Target> {
        let module = &self.modules[id];
        match name {
            "crate" => return vec![Target::Module(0)],
            "self" => return vec![Target::Module(id)],
            "super" => return module.parent.into_iter().map(Target::Module).collect(),
            _ => {}
        }
        let mut targets: Vec<_> =
            module.children.get(name).copied().map(Target::Module).into_iter().collect();
        if module.items.contains(name) {
            targets.push(Target::Item(id));
        }
        if self.open.contains(&(id, name)) {
            return targets;
        }
        self.open.push((id, name));
        let mut imported = false;
        for (_, path) in module.imports.iter().filter(|(alias, _)| alias == name) {
            imported = true;
            targets.extend(self.path(id, path));
        }
        if targets.is_empty() && !imported {
            for glob in &module.globs {
                for target in self.path(id, glob) {
                    if let Target::Module(source) = target {
                        targets.extend(self.name(source, name));
                    }
                }
            }
        }
        self.open.pop();
        targets
    }
}
