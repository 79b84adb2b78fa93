//! Compiles the views.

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
    Ok(())
}
