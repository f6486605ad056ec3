//! The names that schools' systems give to what a pupil hands in.

/// What such a name says.
pub(super) struct Label<'a> {
    pub system: System,
    /// The pupil. From Blackboard, the assignment's title stands before them.
    pub name: &'a str,
    pub id: Option<&'a str>,
    /// What it calls the file. Empty for a folder or a receipt.
    pub file: &'a str,
    /// Blackboard's time of the attempt, which sorts as text.
    pub attempt: &'a str,
    /// Canvas's number of the file. A later one has a higher number.
    pub upload: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum System {
    Moodle,
    Canvas,
    Blackboard,
}

impl<'a> Label<'a> {
    /// `Ann Lee_101_assignsubmission_file`, which is a folder, or the same with `_pig.py` behind it.
    pub fn of_moodle(text: &'a str) -> Option<Self> {
        let (pupil, rest) = text.split_once("_assignsubmission_")?;
        let (name, id) = pupil.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        // What follows says how it was handed in, as a file or as text in a form.
        let (_, file) = rest.split_once('_').unwrap_or_default();
        Some(Self {
            system: System::Moodle,
            name,
            id: Some(id),
            file,
            attempt: "",
            upload: 0,
        })
    }

    /// `leeann_311_90011_pig.py`, or `leeann_LATE_311_90011_pig-1.py`.
    pub fn of_canvas(text: &'a str) -> Option<Self> {
        let mut splits = text.match_indices('_');
        splits.find_map(|(at, _)| Self::of_canvas_pupil(&text[..at], &text[at + 1..]))
    }

    fn of_canvas_pupil(name: &'a str, rest: &'a str) -> Option<Self> {
        let rest = rest.strip_prefix("LATE_").unwrap_or(rest);
        let rest = rest.strip_prefix("late_").unwrap_or(rest);
        let (id, rest) = rest.split_once('_')?;
        let (upload, file) = rest.split_once('_')?;
        // Canvas counts the files of a whole school, so `hold_20_25_final.py` is not one of them.
        let is_counted = is_number(upload) && upload.len() > 2;
        let fits = !name.is_empty() && is_number(id) && is_counted && !file.is_empty();
        fits.then_some(Self {
            system: System::Canvas,
            name,
            id: Some(id),
            file,
            attempt: "",
            upload: upload.parse().ok()?,
        })
    }

    /// `Homework_alee_attempt_2026-10-05-14-03-22_pig.py`, or the same with `.txt` in place of `_pig.py`.
    pub fn of_blackboard(text: &'a str) -> Option<Self> {
        const BEFORE_TIME: &str = "_attempt_";
        const TIME: &str = "0000-00-00-00-00-00";
        text.match_indices(BEFORE_TIME).find_map(|(at, _)| {
            let (attempt, rest) = text[at + BEFORE_TIME.len()..].split_at_checked(TIME.len())?;
            let form = attempt.replace(|c: char| c.is_ascii_digit(), "0");
            (form == TIME).then(|| Self {
                system: System::Blackboard,
                name: &text[..at],
                id: None,
                file: rest.strip_prefix('_').unwrap_or_default(),
                attempt,
                upload: 0,
            })
        })
    }
}

fn is_number(text: &str) -> bool {
    (1..=20).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Canvas calls a file `pig-1.py` if the pupil has handed in a `pig.py` before.
pub(super) fn without_count(file: &str) -> String {
    let (stem, extension) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    match stem.rsplit_once('-') {
        Some((stem, count)) if is_number(count) && count.len() <= 2 => [stem, extension].concat(),
        _ => file.into(),
    }
}
