//! Arbitrary bytes and mutated scripts, cut into arbitrary chunks.

use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::seeded;

#[path = "../common/stream_checks.rs"]
mod stream_checks;

const SCRIPTS: [&str; 3] = [
    "new pig seed=1 names=Ann,Bob\n@2 as 1 roll\nas watcher history\ntable t as 2 hold\ntables\nas 1 resign 1\nas 2 review all\nclose\n",
    "@1 new pig target=30 seed=42 score = 1, 2\nroll\nr\nhint\nhold # bank\r\nundo\nseat 2 pace\ngo\nboard\nreview\nsave \"a b\"\n",
    "new pente seed=1 dice=manual die=4 pieces=1@2,2@2+1,3@2+2,4@2+3,5@8,A@2+4,B@9,C@7,D@7+1,E@0\rmoves\nmove:1\nroll 3\ne\npass\nhelp go\nrecord\n",
];

const SCRAPS: &[&[u8]] = &[
    b"",
    b"\n",
    b"\r",
    b"\r\n",
    b"\0",
    b"\x1b[2J",
    b"\xff",
    b"\xef\xbb\xbf",
    b"\xc2\x85",
    b"\xe2\x80\xa8",
    b"\xe2\x84\xaa",
    b"\xd0\xbe",
    b"\xc2\xa0",
    b"#",
    b" #",
    b"@",
    b"\"",
    b"=",
    b",",
    b":",
    b"+",
    b"-",
    b"\\",
    b"9",
    b"99999999999999999999999",
    b"\nok\n",
    &[b'x'; 5000],
    &[b' '; 4090],
];

fn mutated_script() -> impl Strategy<Value = Vec<u8>> {
    let edits = vec((any::<Index>(), 0..4_usize, any::<Index>()), 0..8);
    (any::<Index>(), edits, any::<bool>()).prop_map(|(script, edits, utf16)| {
        let mut bytes = script.get(&SCRIPTS).as_bytes().to_vec();
        if utf16 {
            bytes = [0xff, 0xfe]
                .into_iter()
                .chain(bytes.into_iter().flat_map(|byte| [byte, 0]))
                .collect();
        }
        for (at, removed, scrap) in edits {
            let at = at.index(bytes.len());
            bytes.splice(
                at..bytes.len().min(at + removed),
                scrap.get(SCRAPS).iter().copied(),
            );
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn arbitrary_bytes(bytes in vec(any::<u8>(), 0..400), cuts in vec(1..40_usize, 1..6)) {
        stream_checks::check(&bytes, &cuts);
    }

    #[test]
    fn mutated_scripts(bytes in mutated_script(), cuts in vec(1..40_usize, 1..6)) {
        stream_checks::check(&bytes, &cuts);
    }
}
