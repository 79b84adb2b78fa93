//! Compiles the views.

fn main() -> Result<(), slint_build::CompileError> {
    println!("cargo::rerun-if-changed=../assets/translations");
    let config = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("../assets/translations")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        .with_debug_info(cfg!(feature = "debug-info"));
    slint_build::compile_with_config("app.slint", config)
}
