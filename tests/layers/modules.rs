//! Parses a crate's source into its modules, each with the names that it defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta, Token, UseTree, Visibility};

/// The text of each file, by its path from `src/`.
pub type Sources = BTreeMap<String, String>;

/// A path's segments, as written.
pub type Path = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub file: String,
    pub parent: Option<usize>,
    pub children: BTreeMap<String, usize>,
    pub items: BTreeSet<String>,
    pub macros: BTreeSet<String>,
    /// What each `use` brings into scope, and under which name.
    pub imports: Vec<(String, Path)>,
    pub globs: Vec<Path>,
    /// The paths of `pub use`, whatever its reach.
    pub exports: Vec<Path>,
    /// The paths of private `use` and of the code.
    pub mentions: BTreeSet<Path>,
    pub macro_calls: BTreeSet<String>,
}

/// Every module that is built outside tests. The first is `lib.rs`.
pub fn parse(sources: &Sources) -> Vec<Module> {
    let mut reader = Reader {
        sources,
        modules: vec![Module { file: "lib.rs".into(), ..Module::default() }],
        current: 0,
        folder: String::new(),
        locals: BTreeSet::new(),
    };
    reader.read_file();
    reader.modules
}

struct Reader<'a> {
    sources: &'a Sources,
    modules: Vec<Module>,
    current: usize,
    /// Where the current module's children are.
    folder: String,
    /// The variables of the current function, which hide items of the same name.
    locals: BTreeSet<String>,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        &mut self.modules[self.current]
    }

    fn read_file(&mut self) {
        let file = &self.modules[self.current].file;
        let syntax = syn::parse_file(&self.sources[file]).unwrap_or_else(|error| panic!("{file}: {error}"));
        if !syntax.attrs.iter().any(is_test_only) {
            self.visit_file(&syntax);
        }
    }

    fn read_child(&mut self, child: &syn::ItemMod) {
        let (parent, name) = (self.current, child.ident.to_string());
        let stem = format!("{}{name}", self.folder);
        let file = match child.content {
            Some(_) => self.module().file.clone(),
            None => [format!("{stem}.rs"), format!("{stem}/mod.rs")]
                .into_iter()
                .find(|file| self.sources.contains_key(file))
                .unwrap_or_else(|| panic!("the module {stem} has no file")),
        };
        self.current = self.modules.len();
        self.modules[parent].children.insert(name, self.current);
        self.modules.push(Module { file, parent: Some(parent), ..Module::default() });
        let outer = std::mem::replace(&mut self.folder, format!("{stem}/"));
        match &child.content {
            Some((_, items)) => items.iter().for_each(|item| self.visit_item(item)),
            None => self.read_file(),
        }
        (self.current, self.folder) = (parent, outer);
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Path, public: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(&step.tree, path, public);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(tree, path.clone(), public));
            }
            UseTree::Glob(_) => {
                self.module().globs.push(path.clone());
                return self.note_use(path, public);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(name) => (&name.ident, Some(name.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        let name = alias.unwrap_or_else(|| path.last().unwrap().clone());
        self.module().imports.push((name, path.clone()));
        self.note_use(path, public);
    }

    fn note_use(&mut self, path: Path, public: bool) {
        if public {
            self.module().exports.push(path);
        } else {
            self.module().mentions.insert(path);
        }
    }

    fn mention(&mut self, path: Path) {
        if !matches!(&path[..], [name] if self.locals.contains(name)) {
            self.module().mentions.insert(path);
        }
    }

    /// A macro's arguments have no grammar, so every run of `a::b::c` in them counts as a path.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut gap) = (Path::new(), String::new());
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => gap.push(mark.as_char()),
                TokenTree::Ident(name) => {
                    if gap != "::" {
                        self.mention(std::mem::take(&mut path));
                    }
                    // After a dot comes a field or a method.
                    if gap != "." {
                        path.push(name.to_string());
                    }
                    gap.clear();
                }
                TokenTree::Group(group) => {
                    self.read_tokens(group.stream());
                    gap = " ".into();
                }
                TokenTree::Literal(_) => gap = " ".into(),
            }
        }
        self.mention(path);
    }
}

/// Visits such a node unless it is compiled only for tests.
macro_rules! outside_tests {
    ($($visit:ident($node:ident)),*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            if !has_test_attribute(node) {
                visit::$visit(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Reader<'_> {
    outside_tests!(
        visit_impl_item(ImplItem),
        visit_trait_item(TraitItem),
        visit_stmt(Stmt),
        visit_field(Field),
        visit_field_value(FieldValue),
        visit_variant(Variant),
        visit_arm(Arm)
    );

    fn visit_item(&mut self, item: &Item) {
        if has_test_attribute(item) {
            return;
        }
        let name = match item {
            Item::Mod(child) => return self.read_child(child),
            Item::Use(import) => {
                return self.read_use(
                    &import.tree,
                    Path::new(),
                    !matches!(import.vis, Visibility::Inherited),
                );
            }
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            Item::Union(item) => Some(&item.ident),
            Item::Macro(item) => {
                self.module().macros.extend(item.ident.as_ref().map(ToString::to_string));
                item.ident.as_ref()
            }
            _ => None,
        };
        self.module().items.extend(name.map(ToString::to_string));
        let outer = std::mem::take(&mut self.locals);
        visit::visit_item(self, item);
        self.locals = outer;
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.locals.clear();
        visit::visit_signature(self, signature);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        // In `let solve = solve()`, the call is still the item.
        local.init.iter().for_each(|value| self.visit_local_init(value));
        self.visit_pat(&local.pat);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        if name.starts_with(char::is_uppercase) {
            self.mention(vec![name]);
        } else {
            self.locals.insert(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.module().macro_calls.extend(call.path.get_ident().map(ToString::to_string));
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        // Such as `#[arg(value_parser = super::seconds)]`. A lone name there is the attribute's own keyword.
        if let Meta::List(list) = &attribute.meta {
            let before = std::mem::take(&mut self.module().mentions);
            self.read_tokens(list.tokens.clone());
            let mentions = &mut self.module().mentions;
            mentions.retain(|path| path.len() > 1);
            mentions.extend(before);
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn has_test_attribute(node: &impl ToTokens) -> bool {
    let leading = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    leading.parse2(node.to_token_stream()).unwrap().iter().any(is_test_only)
}

fn is_test_only(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args().is_ok_and(|condition| needs_test(&condition))
}

fn needs_test(condition: &Meta) -> bool {
    let Meta::List(list) = condition else { return condition.path().is_ident("test") };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).unwrap();
    list.path.is_ident("all") && parts.iter().any(needs_test)
        || list.path.is_ident("any") && parts.iter().all(needs_test)
}
