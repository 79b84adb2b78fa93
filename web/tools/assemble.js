// Lays out the site: `node assemble.js PARTS SITE`. PARTS has what `scripts/web` has built.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { minify_sync as minify } from "terser";

const SOURCES = fileURLToPath(new URL("../site", import.meta.url));
const ASSETS = fileURLToPath(new URL("../../assets", import.meta.url));

/** These keep their addresses from one version to the next. Every other file is in its version's folder. */
const AT_THE_TOP = /^(index\.html|service-worker\.js|manifest\.webmanifest|icon-.*\.png|notices\.txt)$/;
/** `assets.js` unpacks these. */
const PACKED = /\.(wasm|bin|otf|ttf)$/;

/**
 * @param {string} parts
 * @returns {Map<string, Buffer>} Every file, by its name.
 */
function gather(parts) {
    const files = new Map();
    for (const folder of [SOURCES, parts]) {
        for (const name of readdirSync(folder).filter((name) => !name.endsWith(".d.ts"))) {
            files.set(name.replace("_bg.wasm", ".wasm"), readFileSync(join(folder, name)));
        }
    }

    // Inter is a part of the program.
    for (const name of readdirSync(join(ASSETS, "fonts"))) {
        if (PACKED.test(name) && !name.startsWith("Inter")) {
            files.set(name, readFileSync(join(ASSETS, "fonts", name)));
        }
    }

    const weights = ["reversi-network.bin", "reversi-weights.bin"].map((name) => readFileSync(join(ASSETS, name)));
    files.set("weights.bin", Buffer.concat(weights));
    files.set("icon.svg", readFileSync(join(ASSETS, "icon.svg")));
    return files;
}

/**
 * @param {Map<string, Buffer>} files
 * @returns {string} A name that changes whenever any file does.
 */
function versionOf(files) {
    const hash = createHash("sha256");
    for (const name of [...files.keys()].sort()) {
        hash.update(name).update(files.get(name) ?? "");
    }
    return hash.digest("hex").slice(0, 12);
}

/**
 * libdeflate makes the program 6 % smaller than Node's zlib does.
 * @param {Buffer} input
 * @returns {Buffer}
 */
function gzipped(input) {
    return execFileSync("libdeflate-gzip", ["-12", "-c"], { input, maxBuffer: Infinity });
}

/**
 * @param {Buffer | string} script
 * @returns {string}
 */
function minified(script) {
    return String(minify(String(script), { module: true }).code);
}

/**
 * @param {Map<string, Buffer>} files
 * @returns {Map<string, Buffer | string>} The site's files, by their paths.
 */
function layOut(files) {
    const version = versionOf(files);
    const site = new Map();
    for (const [name, bytes] of files) {
        if (AT_THE_TOP.test(name)) {
            site.set(name, bytes);
        } else if (PACKED.test(name)) {
            site.set(`${version}/${name}.pack`, gzipped(bytes));
        } else {
            site.set(`${version}/${name}`, bytes);
        }
    }

    const programBytes = site.get(`${version}/roundel.wasm.pack`).length;
    const facts = `export const VERSION = "${version}";\nexport const PROGRAM_BYTES = ${programBytes};\n`;
    site.set(`${version}/build.js`, facts);

    // The service worker keeps this copy of the page, since the one at the top may be newer by then.
    const page = String(files.get("index.html")).replaceAll("@VERSION@", version);
    site.set("index.html", page).set(`${version}/page.txt`, page);

    const kept = [...site.keys()].filter((path) => !["index.html", "service-worker.js"].includes(path));
    const worker = String(files.get("service-worker.js"));
    return site.set("service-worker.js", worker.replace("@VERSION@", version).replace("@FILES@", kept.join(" ")));
}

const [parts, folder] = process.argv.slice(2);
const site = layOut(gather(parts));

rmSync(folder, { recursive: true, force: true });
for (const [path, contents] of site) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), path.endsWith(".js") ? minified(contents) : contents);
}
