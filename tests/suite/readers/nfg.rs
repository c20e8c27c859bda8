//! Gambit's strategic games.

use equiproof::{Error, Format};

use crate::readers::{as_format, assert_refused, table};

const START: &str = "NFG 1 R \"A game\" { \"Rose\" \"Colin\" }\n";

#[test]
fn either_way_of_giving_strategies_goes_with_either_body() {
    let payoffs = "1 2  0 0  1/2 -1  1 2  0.1 3  0 0";
    let outcomes = "{ { \"a\" 1, 2 } {\"\" 1/2,-1} { \"c\" 1e-1 3 } }\n1 0 2 1 3 0";
    for (strategies, names) in [("{ 2 3 }", ""), ("{ { \"U\" \"D\" }\n{ \"L\" \"M\" \"R\" } }", "U D | L M R")] {
        for description in ["", "\"Two\nlines, {braces}\""] {
            for body in [payoffs, outcomes] {
                let table = table(&format!("{START}{strategies} {description}\n{body}\n"), &as_format(Format::Nfg));
                assert_eq!(table.numbers(), "1 1/2 1/10 / 0 1 0 | 2 -1 3 / 0 2 0");
                assert_eq!(table.names(), names);
                assert_eq!((table.title.as_str(), table.players.join(" ").as_str()), ("A game", "Rose Colin"));
            }
        }
    }
}

#[test]
fn the_first_players_strategy_changes_fastest() {
    let cells = (0..3).flat_map(|c| (0..2).flat_map(move |b| (0..2).map(move |a| format!("1{a}{b}{c} 0 0 "))));
    let text = format!("NFG 1 D \"\" {{ \"\" \"\" \"\" }} {{ 2 2 3 }} {}", cells.collect::<String>());
    let first = "1000 1001 1002 1010 1011 1012 1100 1101 1102 1110 1111 1112";
    assert_eq!(table(&text, &as_format(Format::Nfg)).payoffs[0].join(" "), first);
}

#[test]
fn strings_hold_escapes_and_may_be_empty_or_repeated() {
    let text = r#"nfg 1 r "a \"b\" \\" { "" "" } { { "é\x" "é\x" } { "" } } 1 2 3 4"#;
    let table = table(text, &as_format(Format::Nfg));
    assert_eq!((table.title.as_str(), table.names().as_str()), (r#"a "b" \"#, r"é\x é\x | "));
}

#[test]
fn errors_say_where() {
    for (rest, reason) in [
        ("{ 2 1 }\n1 2 3", "line 3, column 5: the file ends after 3 of its 4 payoffs"),
        ("{ 1 1 }\n1 2 3", "line 3, column 5: expected the end of the file after 1 cells, but found \"3\""),
        ("{ 1 1 }\r\n1 two", "line 3, column 3: \"two\" is not a number"),
        ("{ 1 1 1 } 1 2 3", "there are strategies for 3 players, not 2"),
        ("{ 0 1 }", "a player has no strategy"),
        ("{ -1 1 }", "expected a count of strategies, but found \"-1\""),
        ("{ 1 1 } \"open\n1 2", "line 2, column 9: a quoted text starts here and never ends"),
        ("{ 1 1 } \"open\\", "never ends"),
        ("{ 1 1 } { { \"\" 1 2 } } 2", "there is no outcome 2: the file lists 1"),
        ("{ 1 1 } { { \"\" 1 2 3 } } 1", "the outcome has 3 payoffs for 2 players"),
        ("{ 1 2 } { { \"\" 1 2 } } 1", "the file ends after 1 of its 2 cells"),
        ("{ 1 1", "the file ends where a count of strategies should follow"),
        ("{ 5000 5000 } 1 2", "the file ends after 2 of its 50000000 payoffs"),
    ] {
        assert_refused(&format!("{START}{rest}"), &as_format(Format::Nfg), reason);
    }
    assert_refused("EFG R", &as_format(Format::Nfg), "expected the word NFG, but found \"EFG\"");
    assert_refused("NFG 1 R \"\" { } { }", &as_format(Format::Nfg), "the game has no players");
    assert!(matches!(assert_refused("NFG 2 R", &as_format(Format::Nfg), "version 2"), Error::Unsupported(_)));
}

#[test]
fn a_header_that_claims_too_much_is_refused_at_once() {
    let text = format!("{START}{{ 1000000000 1000000000 }} 1 2");
    assert!(matches!(assert_refused(&text, &as_format(Format::Nfg), "too large"), Error::Limit(_)));
}
