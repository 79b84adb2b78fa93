//! `roundel-cli manuals`, which the packaging script calls.

use std::path::PathBuf;

use clap_complete::Shell;

use crate::platform::files::write_file;

/// Write manual pages and shell completions for a package
#[derive(clap::Args)]
pub struct Args {
    /// The folder that will be installed as /usr/share
    share: PathBuf,
}

impl Args {
    pub fn run(self, programs: [clap::Command; 2]) -> anyhow::Result<()> {
        for mut command in programs {
            let name = command.get_name().to_owned();
            let completions = [
                (Shell::Bash, format!("bash-completion/completions/{name}")),
                (Shell::Zsh, format!("zsh/site-functions/_{name}")),
                (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
            ];
            for (shell, path) in completions {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut command.clone(), &name, &mut script);
                write_file(&self.share.join(path), &script)?;
            }
            command = command.disable_help_subcommand(true);
            command.build();
            self.write_pages(&command)?;
        }
        Ok(())
    }

    /// Section 6 is for games.
    fn write_pages(&self, command: &clap::Command) -> anyhow::Result<()> {
        let source = concat!("Roundel ", env!("CARGO_PKG_VERSION"));
        let page = clap_mangen::Man::new(command.clone()).section("6").source(source);
        let mut text = Vec::new();
        page.render(&mut text)?;
        write_file(&self.share.join("man/man6").join(page.get_filename()), &text)?;
        let mut shown = command.get_subcommands().filter(|command| !command.is_hide_set());
        shown.try_for_each(|command| self.write_pages(command))
    }
}
