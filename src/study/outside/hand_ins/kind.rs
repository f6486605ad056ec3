//! What a file is, as far as its name tells.

/// What systems, archives and tools leave in a folder, in lower case. What is hidden is such too.
const LEFT_BEHIND: &[&str] = &[
    "__macosx",
    "__pycache__",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "thumbs.db",
    "venv",
];
const NOTICES: &[&str] = &["readme", "license", "licence", "copying"];
const DOCUMENTS: &[&str] = &[
    "doc", "docx", "odt", "pages", "pdf", "ppt", "pptx", "rtf", "md", "rst",
];
const ARCHIVES: &[&str] = &["zip", "7z", "rar", "tar", "tgz", "gz", "bz2", "xz"];
const OTHER_LANGUAGES: &[&str] = &[
    "java", "class", "jar", "c", "cc", "cpp", "cs", "go", "hs", "jl", "js", "mjs", "kt", "lua",
    "php", "pl", "r", "rb", "rkt", "rs", "sb3", "scala", "swift", "ts", "vb",
];

/// In the order of how much a file of the kind says about what a pupil meant to hand in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Python,
    Notebook,
    /// Python under a name that begins with a dot.
    Hidden,
    OtherLanguage,
    Archive,
    Other,
    Document,
    /// What Blackboard writes for each attempt.
    Receipt,
    Folder,
    Litter,
}

impl Kind {
    pub fn of(path: &str) -> Self {
        let path = path.to_lowercase();
        let (folders, name) = path.rsplit_once('/').unwrap_or(("", &path));
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let is_notice = NOTICES.contains(&stem) && matches!(extension, "" | "txt" | "html");
        match extension {
            _ if folders.split('/').any(is_litter) => Self::Litter,
            // A Mac writes such a file beside each one that it copies.
            _ if name.starts_with("._") => Self::Litter,
            "py" | "ipynb" if name.starts_with('.') => Self::Hidden,
            _ if is_litter(name) => Self::Litter,
            _ if name.is_empty() => Self::Folder,
            "py" => Self::Python,
            "ipynb" => Self::Notebook,
            _ if is_notice || DOCUMENTS.contains(&extension) => Self::Document,
            _ if ARCHIVES.contains(&extension) => Self::Archive,
            _ if OTHER_LANGUAGES.contains(&extension) => Self::OtherLanguage,
            _ => Self::Other,
        }
    }

    pub fn is_code(self) -> bool {
        matches!(self, Self::Python | Self::Notebook | Self::OtherLanguage)
    }

    /// Whether an entry may be made of such a file, or use it.
    pub fn is_usable(self) -> bool {
        matches!(
            self,
            Self::Python | Self::Notebook | Self::OtherLanguage | Self::Archive | Self::Other
        )
    }
}

/// Whether nobody means to hand in a file or folder of this name. Such a folder need not be looked into.
pub(crate) fn is_litter(name: &str) -> bool {
    (name.starts_with('.') && name != ".")
        || name.starts_with("~$")
        || name.ends_with('~')
        || LEFT_BEHIND.iter().any(|it| it.eq_ignore_ascii_case(name))
}

pub(super) fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// A file's name, without its folders and its extension.
pub(super) fn stem(path: &str) -> &str {
    let name = last_part(path);
    match name.rsplit_once('.') {
        Some((stem, _)) if !stem.is_empty() => stem,
        _ => name,
    }
}
