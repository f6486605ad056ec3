use crate::text::names::named_enum;

named_enum! {
    /// The first word of a data line.
    pub(crate) enum LineKind {
        Id = "id",
        Game = "game",
        State = "state",
        Rolled = "rolled",
        Busted = "busted",
        Held = "held",
        Moved = "moved",
        ExtraTurn = "extra-turn",
        Passed = "passed",
        Resigned = "resigned",
        Won = "won",
        Move = "move",
        Undone = "undone",
        Saved = "saved",
        Hint = "hint",
        Count = "count",
        Stakes = "stakes",
        Reason = "reason",
        Mistake = "mistake",
        Point = "point",
        Summary = "summary",
        Chance = "chance",
        Result = "result",
        Odds = "odds",
        Grade = "grade",
        Tendency = "tendency",
        Theme = "theme",
        Habit = "habit",
        Standing = "standing",
        Pairing = "pairing",
        Failed = "failed",
        Policy = "policy",
        Table = "table",
        Engine = "engine",
        Command = "command",
        GameType = "game-type",
        Option = "option",
        Bot = "bot",
        Level = "level",
        ThemeType = "theme-type",
        Side = "side",
        Limit = "limit",
        Code = "code",
    }
}

#[test]
fn the_schema_has_each_kind() {
    let schema = include_str!("../reply/schema.json");
    for kind in LineKind::ALL.iter().filter(|&&kind| kind != LineKind::Id) {
        assert!(
            schema.contains(&format!(r#""const": "{}"}}"#, kind.as_str())),
            "{kind:?}"
        );
    }
}

#[test]
fn the_protocol_has_a_row_for_each_kind() {
    let (_, replies) = include_str!("../../protocol.md")
        .split_once("\n## Replies\n")
        .unwrap();
    let (replies, _) = replies.split_once("\n## Errors\n").unwrap();
    let first_cells: Vec<&str> = replies
        .lines()
        .filter_map(|row| row.strip_prefix("| ")?.split(" | ").next())
        .collect();
    for kind in LineKind::ALL {
        let name = format!("`{}`", kind.as_str());
        assert!(
            first_cells.iter().any(|cell| cell.contains(&name)),
            "{name}"
        );
    }
}
