//! What each format may hold.

use super::*;

#[test]
fn every_format_is_told_by_its_content_under_any_name() {
    for (own_name, text) in FIXTURES {
        assert_quay(own_name, text);
        for name in names() {
            assert_eq!(only(name, text), only(own_name, text), "{own_name} as {name}");
        }
    }
}

#[test]
fn credits_and_pictures_are_kept() {
    for (text, copyright, license) in [
        (NON, "© 2026 Zoë Maker", "MIT"),
        (XML, "© 2026 Zoë Maker", ""),
        (OLSAK, "Copyright 2026 by Zoë Maker", ""),
        (GNO, "", "MIT"),
    ] {
        let found = only("quay", text);
        let credits = [found.title, found.author, found.copyright, found.license];
        assert_eq!(credits, ["Quay & café #1", "Zoë Maker", copyright, license]);
    }
    for text in [NON, XML, GNO, PICTURE] {
        assert_eq!(only("quay", text).picture.unwrap().to_string(), PICTURE.trim());
    }
}

#[test]
fn a_title_is_one_line_of_text() {
    for (written, title) in [
        ("<b> \"x\" 'y' # z", "<b> \"x\" 'y' # z"),
        ("&lt;&#233;&#xE9;&eacute;&Eacute;&amp;amp; &who; R&D", "<éééÉ&amp; &who; R&D"),
        ("a\x1b[2J&#10;&#0;b\t c", "a [2J b c"),
        ("a&#xfeff;b &#8203; c", "ab c"),
        ("&copy;&yuml;&trade;&ndash;&ldquo;&euro;&#X41;&#x1b;&AMP; &copy", "©ÿ™–“€A & &copy"),
        ("&#+65; &#x+41;", "&#+65; &#x+41;"),
    ] {
        assert_eq!(only("quay", edited(NON, "Quay & café #1", written)).title, title);
    }
    let spread = edited(XML, "Quay &amp; café #1", "\n  One\n<![CDATA[<two>]]><!-- no --> & three\n");
    assert_eq!(only("quay", spread).title, "One <two> & three");
}

#[test]
fn a_non_file_may_be_laid_out_in_many_ways() {
    let (rows, columns) = ("rows\n3,1\n2,1\n0\n4,1\n2\n", "columns\n2,1\n2,2\n1,2\n1\n0\n2,1\n");
    for text in [
        format!("{rows}{columns}"),
        format!("height 5\nwidth 6\n{columns}{rows}"),
        format!("{rows}\n{columns}\nwidth: 6\nheight = 5"),
        format!("# a remark\ndifficulty 3\n{rows}{columns}saved \"??\"\n"),
        format!("{rows}{columns}goal\n111001\n110001\n000000\n111101\n011000\n"),
        format!("color a #000000\n{}", format!("{rows}{columns}").replace('1', "1a").replace('2', "2a"))
            .replace("3,", "3a,")
            .replace("4,", "4a,"),
        NON.replace("\n0\n", "\n\n"),
        format!("{rows}\n{columns}").replace("\n0\n", "\n\n"),
    ] {
        assert_quay("quay", &text);
    }
}

#[test]
fn empty_lines_at_the_edges_are_kept() {
    for text in [
        "width 3\nheight 3\nrows\n\n2\n\ncolumns\n1\n1\n\n",
        "rows\n0\n2\n0\ncolumns\n1\n1\n0",
        ":\n\n2\n\n:\n1\n1\n\n",
        ":\n\n2\n\n:\n1\n1\n\n: end\n\n",
        "3 3\n0\n2\n0\n1\n1\n0\n",
        "...\n##.\n...\n",
        "000\n110\n000\n",
        "   \nXX \n   \n",
    ] {
        assert_eq!(only("edges", text).puzzle.to_string(), "3x3:1/1///2/", "{text:?}");
    }
}

#[test]
fn xml_is_black_and_white_by_the_colours_that_it_uses() {
    let labelled = XML.replace("<count>", "<count color=\"black\">");
    assert_quay("quay", &edited(&labelled, "defaultcolor=\"black\"", "defaultcolor=\"white\""));
    assert_quay("quay", &edited(XML, "<clues", "<color name=\"red\" char=\"*\">f00</color><clues"));
    let (head, image) = XML.split_once("<image>").unwrap();
    let head = edited(&edited(head, "char=\".\"", "char=\" \""), "char=\"X\"", "char='#'");
    assert_quay("quay", &format!("{head}<image>{}", image.replace('.', " ").replace('X', "#")));
}

#[test]
fn xml_needs_only_its_clues_or_its_picture() {
    let (clues, solution) = (XML.find("<clues").unwrap(), XML.find("<solution").unwrap());
    assert_quay("quay", &format!("<puzzle>{}</puzzle>", &XML[clues..solution]));
    assert_quay("quay", &[&XML[..clues], &XML[solution..]].concat());
}

#[test]
fn the_free_text_of_a_g_file_may_look_like_anything() {
    let clues = OLSAK[OLSAK.find(": rows").unwrap()..].replace('g', "").replace(": rows", ":radky");
    for text in ["", "\n", "6 5\n", "width 9\nrows\n", "2x2:1/1/1/1\n", "<me@home>\n", "at 12:30\n"] {
        assert_quay("quay", &format!("{text}{clues}"));
    }
}

#[test]
fn a_saved_gnonograms_game_gives_its_puzzle() {
    assert_quay("quay", &format!("{GNO}[Working grid]\n0 0 2 0 0 0\n[State]\nGAME_STATE_SOLVING\n"));
    assert_eq!(only("quay", edited(GNO, "2 2 2 1 1 2", "0 0 0 0 0 0")).picture, None);
}

#[test]
fn a_picture_may_be_typed_in_many_ways() {
    let typed = |filled: &str, empty: &str| -> String {
        PICTURE.split('#').map(|part| part.replace('.', empty)).collect::<Vec<_>>().join(filled)
    };
    for (filled, empty) in
        [("X", " "), ("x", "."), ("1", "0"), ("#", " "), ("█", "·"), ("1 ", "0 "), ("1,", "0,"), ("# ", ". ")]
    {
        assert_quay("quay", &typed(filled, empty));
    }
    assert_quay("quay", &typed("1.0,", "0.00,"));
    assert_quay("quay", &format!("sep=;\n{}", typed("1;", "0;")));
    assert_quay("quay", "XXX  X\nXX   X\n\nXXXX X\n XX\n");
    assert_quay("quay", "x;x;x;;;x\nx;x;;;;x\n;;;;;\nx;x;x;x;;x\n;x;x;;;\n");
    assert_quay("quay", &format!("# The quay\n{PICTURE}"));
    assert_eq!(only("small", "11\n10\n").puzzle.to_string(), "2x2:2/1/2/1");
}

#[test]
fn a_file_may_hold_many_puzzles() {
    let small = "<puzzle><solution><image>|XX||X.|</image></solution></puzzle></puzzleset>";
    for text in [
        format!("# two\n{ID}\n2x2:2/1/2/1"),
        format!("{NON}====\nrows\n2\n1\ncolumns\n2\n1\n"),
        edited(XML, "</puzzleset>", small),
    ] {
        let ids: Vec<_> = read("many", text).unwrap().iter().map(|found| found.puzzle.to_string()).collect();
        assert_eq!(ids, [ID.trim(), "2x2:2/1/2/1"]);
    }
}
