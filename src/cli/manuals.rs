//! `roundel-cli manuals`, which the packaging script calls.

use std::path::PathBuf;

use clap_complete::Shell;

use crate::platform::files::write_file;

/// The section of the manual that is for games.
const SECTION: &str = "6";

/// Write manual pages and shell completions for a package
#[derive(clap::Args)]
pub struct Args {
    /// The folder that will be installed as /usr/share
    share: PathBuf,
}

impl Args {
    pub fn run(self, programs: [clap::Command; 2]) -> anyhow::Result<()> {
        for program in programs {
            self.write_completions(&program)?;

            let mut program = program.disable_help_subcommand(true);
            program.build();
            self.write_pages(&program)?;
        }
        Ok(())
    }

    fn write_completions(&self, program: &clap::Command) -> anyhow::Result<()> {
        let name = program.get_name();
        let completions = [
            (Shell::Bash, format!("bash-completion/completions/{name}")),
            (Shell::Zsh, format!("zsh/site-functions/_{name}")),
            (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
        ];

        for (shell, path) in completions {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut program.clone(), name, &mut script);
            write_file(&self.share.join(path), &script)?;
        }
        Ok(())
    }

    /// Writes a page for `command`, and one for each of its subcommands that isn't hidden.
    fn write_pages(&self, command: &clap::Command) -> anyhow::Result<()> {
        let source = concat!("Roundel ", env!("CARGO_PKG_VERSION"));
        let page = clap_mangen::Man::new(command.clone()).section(SECTION).source(source);
        let mut text = Vec::new();
        page.render(&mut text)?;

        let folder = self.share.join(format!("man/man{SECTION}"));
        write_file(&folder.join(page.get_filename()), &text)?;

        for subcommand in command.get_subcommands() {
            if !subcommand.is_hide_set() {
                self.write_pages(subcommand)?;
            }
        }
        Ok(())
    }
}
