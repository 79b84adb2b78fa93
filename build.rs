//! Gives the programs what each system's linker needs to be told.

use std::env;
use std::process::Command;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=packaging/windows");
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        dress_for_windows()?;
    } else if env::var("TARGET")? == env::var("HOST")? && glibc_version() >= Some((2, 36)) {
        // Unpacked, the relocations are 2 MB that every start reads and then keeps in memory.
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    Ok(())
}

fn glibc_version() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let (major, minor) =
        str::from_utf8(&answer).ok()?.trim().strip_prefix("glibc ")?.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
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
