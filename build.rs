//! Compiles the views, and gives the Windows programs their resources.

use std::env;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=assets/translations");
    #[cfg(feature = "app")]
    {
        // The test backend finds elements through debug information, which a release doesn't need.
        let config = slint_build::CompilerConfiguration::new()
            .with_style("fluent".into())
            .with_bundled_translations("assets/translations")
            .with_default_translation_context(slint_build::DefaultTranslationContext::None)
            .with_debug_info(cfg!(feature = "view-tests"));
        slint_build::compile_with_config("ui/app.slint", config)?;
    }
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        dress_for_windows()?;
    }
    Ok(())
}

fn dress_for_windows() -> std::io::Result<()> {
    // Windows gives the main thread 1 MB, which Slint outgrows.
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|abi| abi == "msvc");
    let stack = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={stack}{}", 8 << 20);

    println!("cargo::rerun-if-changed=packaging/windows");
    winresource::WindowsResource::new()
        .set_icon("packaging/windows/roundel.ico")
        .set_manifest_file("packaging/windows/roundel.manifest")
        .set("ProductName", "Roundel")
        .set("FileDescription", "Roundel")
        .set("LegalCopyright", "The Roundel developers")
        .compile()
}
