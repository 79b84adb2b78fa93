//! Gives the programs what each system's linker needs to be told.

use std::error::Error;
use std::process::Command;
use std::{env, io};

/// The first glibc that can load packed relocations.
const GLIBC_WITH_PACKED_RELOCATIONS: (u32, u32) = (2, 36);
/// A linker script, which `scripts/hot-code` makes.
const HOT_CODE: &str = "packaging/linux/hot-code.ld";
/// Windows gives the main thread 1 MB, which Slint outgrows.
const WINDOWS_STACK_BYTES: usize = 8 << 20;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=packaging/windows");

    let system = env::var("CARGO_CFG_TARGET_OS")?;
    if system == "windows" {
        enlarge_windows_stack();
        embed_windows_resources()?;
    } else if system == "macos" {
        link_core_audio_weakly();
    } else if env::var("TARGET")? == env::var("HOST")? {
        pack_relocations();
        gather_hot_code()?;
    }
    Ok(())
}

/// cpal names two functions for recording that came with macOS 14.2. Roundel never calls them, but an
/// older system refuses to start a program that needs them.
fn link_core_audio_weakly() {
    if env::var_os("CARGO_FEATURE_APP").is_some() {
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
}

/// Unpacked, the relocations are 2 MB that every start reads and then keeps in memory.
fn pack_relocations() {
    if host_glibc_version().is_some_and(|version| version >= GLIBC_WITH_PACKED_RELOCATIONS) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

/// Puts the functions that run in ordinary play side by side, so that fewer pages are in memory.
fn gather_hot_code() -> Result<(), env::VarError> {
    println!("cargo::rerun-if-changed={HOT_CODE}");

    // The usual linkers can read the list, but one that the user has chosen may not.
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS")?;
    let has_own_linker = env::var_os("RUSTC_LINKER").is_some() || flags.contains("link");

    let is_linux = env::var("CARGO_CFG_TARGET_OS")? == "linux";
    if is_linux && env::var("PROFILE")? == "release" && !has_own_linker {
        let package = env::var("CARGO_MANIFEST_DIR")?;
        println!("cargo::rustc-link-arg-bin=roundel=-T{package}/{HOT_CODE}");
    }
    Ok(())
}

/// The major and minor version of this machine's glibc, or `None` if it has another C library.
fn host_glibc_version() -> Option<(u32, u32)> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let version = text.trim().strip_prefix("glibc ")?;
    let (major, minor) = version.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

fn enlarge_windows_stack() {
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|abi| abi == "msvc");
    let option = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={option}{WINDOWS_STACK_BYTES}");
}

fn embed_windows_resources() -> io::Result<()> {
    winresource::WindowsResource::new()
        .set_icon("packaging/windows/roundel.ico")
        .set_manifest_file("packaging/windows/roundel.manifest")
        .set("ProductName", "Roundel")
        .set("FileDescription", "Roundel")
        .set("LegalCopyright", "The Roundel developers")
        .compile()
}
