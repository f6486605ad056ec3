//! What a stop rule scores alone. The figures are from a separately written program, and those of
//! one turn of `hold20` from Todd Neller's Pig exercises.

use kyboi::Engine;

use crate::support::{Talk, field, fields};

fn numbers(reply: &str, kind: &str, key: &str) -> Vec<f64> {
    fields(reply, kind, key)
        .iter()
        .map(|it| it.parse().unwrap())
        .collect()
}

fn mean(options: &str) -> f64 {
    numbers(
        &Engine::new().ok(&format!("solo pig {options}")),
        "solo",
        "mean",
    )[0]
}

#[test]
fn the_best_stop_rules_and_their_means_come_out() {
    for (rules, hold, rolls, five_rounds) in [
        ("classic", (20, 8.141795), (5, 8.037551), 40.708974),
        ("two-dice", (19, 8.096993), (3, 8.037551), 35.857257),
        ("no-wipe", (19, 8.096993), (3, 8.037551), 40.416880),
        ("big", (27, 11.870161), (3, 11.518776), 57.798330),
    ] {
        for (stem, (best, expected)) in [("hold", hold), ("rolls", rolls)] {
            let of = |number| mean(&format!("rules={rules} bot={stem}{number}"));
            assert!((of(best) - expected).abs() < 1e-6, "{rules} {stem}");
            assert!(
                (1..=30).all(|number| of(number) < expected + 1e-6),
                "{rules} {stem}"
            );
        }
        assert!((mean(&format!("rules={rules} bot=hold20 rounds=5")) - five_rounds).abs() < 1e-6);
    }
}

#[test]
fn one_turn_of_hold20_has_the_published_chances() {
    let reply = Engine::new().ok("solo pig bot=hold20");
    assert_eq!(
        fields(&reply, "outcome", "score"),
        ["0", "20", "21", "22", "23", "24", "25"]
    );
    let published = [0.6245, 0.0997, 0.0950, 0.0742, 0.0542, 0.0352, 0.0172];
    for (chance, published) in numbers(&reply, "outcome", "chance")
        .into_iter()
        .zip(published)
    {
        assert!((chance - published).abs() < 5.1e-5);
    }
}

#[test]
fn trials_follow_the_exact_chances_and_the_seed() {
    let mut engine = Engine::new();
    for rule in [
        "bot=rolls3 rules=two-dice",
        "bot=hold15 rules=big bust=6",
        "bot=rolls4 bust=2",
    ] {
        let reply = engine.ok(&format!(
            "solo pig {rule} rounds=3 games=20000 seed=1 show=5"
        ));
        let counts = numbers(&reply, "outcome", "count");
        assert_eq!(counts.iter().sum::<f64>(), 20_000.0);
        for (count, chance) in counts.into_iter().zip(numbers(&reply, "outcome", "chance")) {
            let expected = 20_000.0 * chance;
            assert!(
                (count - expected).abs() < 5.0 * expected.sqrt() + 3.0,
                "{rule}"
            );
        }
        let fifth = engine.ok(&format!(
            "solo pig {rule} rounds=3 games=5 seed=1 from=5 show=1"
        ));
        assert_eq!(
            fields(&fifth, "turn", "throws"),
            fields(&reply, "turn", "throws")[12..]
        );
        assert_eq!(
            field(&fifth, "trial", "score"),
            fields(&fifth, "turn", "score")[2]
        );
    }
}
