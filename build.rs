//! Gives the Windows programs their resources.

use std::env;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=packaging/windows");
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

    winresource::WindowsResource::new()
        .set_icon("packaging/windows/roundel.ico")
        .set_manifest_file("packaging/windows/roundel.manifest")
        .set("ProductName", "Roundel")
        .set("FileDescription", "Roundel")
        .set("LegalCopyright", "The Roundel developers")
        .compile()
}
