//! Shell completions and the manual page, made from the arguments.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

pub fn write_completions(mut program: Command, shell: Shell, output: &mut dyn Write) -> io::Result<()> {
    // The generator panics if a write fails, as it does when the reader has gone.
    let (name, mut script) = (program.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut program, name, &mut script);
    output.write_all(&script)
}

/// One page of roff, with a subsection for each command.
pub fn write_page(program: &Command, output: &mut dyn Write) -> io::Result<()> {
    let page = Man::new(program.clone());
    page.render_title(output)?;
    page.render_name_section(output)?;
    page.render_synopsis_section(output)?;
    page.render_description_section(output)?;
    page.render_options_section(output)?;
    writeln!(output, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        let name = format!("{} {}", program.get_name(), command.get_name());
        writeln!(output, ".SS \"{name}\"")?;
        let (page, mut sections) =
            (Man::new(command.clone().bin_name(name).disable_help_flag(true)), Vec::new());
        page.render_synopsis_section(&mut sections)?;
        page.render_description_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        for line in String::from_utf8_lossy(&sections).lines() {
            writeln!(output, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    page.render_version_section(output)
}
