# Writes the libraries' part of THIRD-PARTY.txt. scripts/notices runs it, and gives it:
#
#   $crates   the crates, each with its name, version, license, authors, repository and folder
#   $files    their licence files, as PATH, U+001F, TEXT, U+001E for each
#   $mit, $apache, $boost   the standard texts, for crates that ship none

# The licences that a library in Roundel may have, the preferred first. A file that has the `phrase`
# holds that licence. Of Slint's three licences, only the royalty-free one is here.
def accepted: [
  {id: "MIT", phrase: "free of charge, to any person obtaining a copy of this software", standard: $mit},
  {id: "Apache-2.0", phrase: "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION", standard: $apache},
  {id: "BSD-2-Clause", phrase: "Redistributions in binary form must reproduce"},
  {id: "BSD-3-Clause", phrase: "endorse or promote products derived"},
  {id: "BSL-1.0", phrase: "Boost Software License - Version 1.0", standard: $boost},
  {id: "ISC", phrase: "for any purpose with or without fee is hereby granted"},
  {id: "Unicode-3.0", phrase: "COPYRIGHT AND PERMISSION NOTICE"},
  {id: "Zlib", phrase: "The origin of this software must not be misrepresented"},
  {id: "CC0-1.0", phrase: "CC0 1.0 Universal"},
  {id: "MPL-2.0", phrase: "Mozilla Public License Version 2.0"},
  {id: "LicenseRef-Slint-Royalty-free-2.0", phrase: "Slint Royalty-free Desktop, Mobile, and Web"}
];

def title: "\(.name) \(.version)";

def refuse($reason): error("\(title): \($reason)");

# A text with one space between its words, so that the layout of a licence doesn't matter.
def unwrapped: [split("\n")[] | split("\t")[] | split(" ")[] | select(. != "")] | join(" ");

# Reads "(A OR B) AND C" as [["A", "B"], ["C"]]: one licence of each list must be met. Old crates
# write "A/B". The rare "A OR (B AND C)" is read in the same way, which asks for more than it does.
def requirements:
  if .license == null then refuse("its manifest names no licence") else . end
  | .license
  | gsub("[()]"; "")
  | [split(" AND ")[] | [splits(" OR | */ *")]];

# The licences under which Roundel uses a crate: the preferred one for each requirement.
def chosen_licences:
  . as $crate
  | [
      requirements[] as $offered
      | first(accepted[] | select(.id | IN($offered[])))
        // ($crate | refuse("its licence, \(.license), isn't accepted"))
    ];

# Whether a file's name is that of a licence, as LICENSE-APACHE is that of Apache-2.0.
def is_named_for($id):
  ($id | ascii_downcase | split("-")[0]) as $word
  | .path | split("/")[-1] | ascii_downcase | contains($word);

# Whether a crate's file applies to Roundel, and isn't the text of a licence that wasn't chosen.
def applies($chosen; $declined):
  if .path | test("/LICENSES/") then
    # This folder has one file for each licence, named exactly after it.
    .path | split("/")[-1] | sub("\\.(txt|md)$"; "") | IN($chosen[])
  else
    any(is_named_for($chosen[]); .) or (any(is_named_for($declined[]); .) | not)
  end;

# Some crates ship a licence whose copyright line was never filled in.
def is_template: .text | contains("<copyright holders>");

def copyright_holders:
  if .authors != [] then .authors | join(", ")
  elif .repository != null then "the authors of \(.repository)"
  else refuse("it has no licence file, and its manifest names no author and no repository")
  end;

# The notice of a crate that doesn't ship the text of `$licence`.
def standard_notice($licence):
  if $licence.standard == null then
    refuse("it has no text of \($licence.id), and packaging/notices has none to stand in")
  else
    "(The crate has no notice for \($licence.id). This is the standard text, with the holders that\n"
    + "its manifest gives.)\n\nCopyright (c) \(copyright_holders)\n\n\($licence.standard)"
  end;

# The texts to print for a crate: its own files, and a standard text for any licence that they lack.
def notices($all_files):
  . as $crate
  | chosen_licences as $licences
  | [$licences[].id] as $chosen
  | ([requirements[][]] - $chosen) as $declined
  | [
      $all_files[]
      | select(.path | startswith($crate.folder + "/"))
      | select(applies($chosen; $declined))
      | select(is_template | not)
      | .text
    ] as $own
  | ($own | join("\n") | unwrapped) as $words
  | [$licences[] | select(.phrase | inside($words) | not)] as $missing
  | $own + [standard_notice($missing[])];

[
  $files | split("\r") | add // ""
  | split("\u001e")[] | select(. != "")
  | split("\u001f") | {path: .[0], text: .[1]}
] as $all_files

| "Roundel is built with Rust's standard library (MIT OR Apache-2.0) and the libraries below, whose",
  "source is on crates.io. Each is listed with the licence that Roundel uses it under, and its notices",
  "follow the list. Slint is used under its royalty-free licence.",
  "",
  ($crates[] | "\(title): \([chosen_licences[].id] | join(" AND "))"),
  (
    [$crates[] | {crate: title, text: notices($all_files)[]}]
    | group_by(.text | unwrapped)
    | sort_by(.[0].crate)[]
    | "", "=" * 80, (map(.crate) | unique[] | "For \(.)"), "", .[0].text
  )
