//! Compiles the views.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    {
        // The test backend finds elements through debug information, which a release doesn't need.
        let config = slint_build::CompilerConfiguration::new()
            .with_style("fluent".into())
            .with_debug_info(cfg!(feature = "view-tests"));
        slint_build::compile_with_config("ui/app.slint", config)?;
    }
    Ok(())
}
