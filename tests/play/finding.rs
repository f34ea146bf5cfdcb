//! Finding hand-ins in what a teacher pastes.

use facedown::play::teach::{Cause, Taken};
use facedown::play::{Route, pasted};
use facedown::record::{HandIn, Plan, PupilId};
use facedown::rules::Dice;
use facedown::text::teach::receipt;

use crate::class::{games, hand_in};
use crate::{Disk, P};

use crate::teaching::{begun, class, lesson, link, paste, teacher};

#[test]
fn a_link_is_found_however_it_was_sent() {
    let work = hand_in(&lesson(), "Zoë", 1);
    let url = link(&work);
    let escaped = url
        .replace(':', "%3A")
        .replace('/', "%2F")
        .replace('#', "%23");
    let wrapped = |text: &str, width, between: &str| {
        let rows = text
            .as_bytes()
            .chunks(width)
            .map(|row| str::from_utf8(row).unwrap());
        Vec::from_iter(rows).join(between)
    };
    let short = &url[..url.len() - 30];
    let mut forms = vec![
        format!("[09:14] Zoë: here it is ({url}), thx"),
        format!("{url} thx mrs p"),
        format!("我的作业：{url}。谢谢"),
        format!("<{url}>."),
        format!("[my work]({url})"),
        format!("<a href=\"{url}\">{short}…</a>"),
        format!("{short}... <{url}>"),
        format!("\"Zoë\";\"{url}\";12"),
        format!("{{\"text\":\"{}\\nbye\"}}", url.replace('/', "\\/")),
        format!(
            "&lt;p&gt;{}&lt;/p&gt;",
            url.replace('#', "&amp;#35;").replace('/', "&#x2F;")
        ),
        format!("https://mail.example/url?q={escaped}&amp;sa=D&usg=bcd"),
        format!(
            "https://safe.example/?url={}&data=05%7C",
            escaped.replace('%', "%25")
        ),
        format!(
            "https://defence.example/v3/__{}__;Iw!!",
            url.replace('#', "*")
        ),
        format!(
            "https://defence.example/v2/url?u={}&d=Dw",
            url.replace('-', "-2D")
                .replace('#', "-23")
                .replace('/', "_")
        ),
        url.to_uppercase(),
        url.replace('-', "\u{2011}"),
        url.split("#/").nth(1).unwrap().into(),
        wrapped(&url, 10, "\u{200b}"),
        wrapped(&url, 10, "<wbr>"),
    ];
    for width in 20..80 {
        for between in ["\n", "\r\n> > ", "\n| ", "=\r\n", "<br />\n&gt; ", " "] {
            forms.push(wrapped(&format!("Hello, {url}\nthx"), width, between));
        }
        forms.push(wrapped(
            &format!("https://mail.example/?q={escaped}&b"),
            width,
            "\n> ",
        ));
    }
    for form in forms {
        let mut tab = teacher(&Disk::default());
        let receipt = paste(&mut tab, &form);
        assert_eq!(
            (class(&mut tab), receipt.unread),
            (vec![work.clone()], vec![]),
            "{form}"
        );
        let route = Route::HandIn(work.clone().into());
        assert_eq!(pasted::read(&form), Ok(route), "{form}");
    }
}

#[test]
fn a_chats_other_links_and_numbers_are_passed_over() {
    let chat = [
        "https://lms.example/#/login and https://lms.example/course/play/12",
        "Message 1130271899874563211, card 4000 1234 5678 9010",
        "Let's play/compete, then match/sort. Today's lesson/homework: /* a */ b",
        "boundary=\"000000000000b5d1f70615d1b2f4\" https://lms.example/#/lesson/4521 #/play/snake",
        "The app is at https://school.example/facedown/#/ and its help at #/help",
        &begun("1", 1, 30),
    ];
    let receipt = paste(&mut teacher(&Disk::default()), &chat.join("\n"));
    assert_eq!((receipt.count(Taken::New), receipt.unread), (1, vec![]));
}

#[test]
fn links_that_are_pasted_with_nothing_between_them_are_all_found() {
    let links = [1, 2, 3].map(|pupil| begun(&pupil.to_string(), pupil, 30));
    for between in ["", "Chris hands in\n", "27 hands in\n", "26/05/2026 "] {
        let receipt = paste(&mut teacher(&Disk::default()), &links.join(between));
        assert_eq!(
            (receipt.count(Taken::New), receipt.unread),
            (3, vec![]),
            "{between}"
        );
    }
}

#[test]
fn a_pupil_who_sends_their_address_bar_is_listed() {
    let page = |name| Route::Lesson(lesson().into(), Some(PupilId::of(name))).address();
    let own = Route::Lesson(lesson().into(), None).address();
    let lines = [
        format!("{own} 5/2026 10:32 {own}26/05/2026"),
        format!("Ada: {}", page("Ada")),
        format!("Bo: {}/2", page("Bo")),
        "https://lms.example/lesson/25/7".into(),
        format!(
            "Cy: #/review/lesson-{}-{}-b1",
            lesson().id(),
            PupilId::of("Cy")
        ),
        "https://lms.example/review/lesson-plans".into(),
    ];
    let receipt = paste(&mut teacher(&Disk::default()), &lines.join("\n"));
    assert_eq!(
        Vec::from_iter(receipt.unread.iter().map(|one| (one.line, one.cause))),
        [2, 3, 5].map(|line| (line, Cause::AddressBar))
    );
    assert_eq!(receipt::summary(&receipt), "3 links could not be added.");
}

#[test]
fn a_damaged_link_is_known_by_the_words_before_it() {
    let (good, whole) = (begun("Ann", 1, 30), begun("Ben", 2, 30));
    let cut = &whole[..whole.len() - 3];
    let (head, tail) = good.split_at(good.len() - 9);
    let (bare, long) = (&cut[cut.find('#').unwrap()..][..30], "9".repeat(80));
    for (chat, words) in [
        (format!("Ben\n10:42\n\n{cut}"), "Ben"),
        (format!("Ann Lee\t{good}\nBen\t{cut}"), "Ben"),
        (format!("Ann Lee: {good} Ben Ode: {cut}"), "Ben Ode:"),
        (format!("> Ben hands in\n> {cut}"), "Ben hands in"),
        (
            format!("Ben {long},Ode,{cut}"),
            &format!("Ben {}…{},Ode,", &long[..26], &long[..25]),
        ),
        (format!("Ann Lee: {good}\n{cut}"), bare),
        (format!("Ann Lee: {head}\n{tail}\n{cut}"), bare),
    ] {
        let receipt = paste(&mut teacher(&Disk::default()), &chat);
        let [unread] = &receipt.unread[..] else {
            panic!("{chat}");
        };
        assert_eq!(unread.about, words);
    }
}

#[test]
fn each_cut_link_of_a_line_is_listed_under_its_own_sender_however_early_it_wraps() {
    let cut = |link: String| link[..link.len() - 9].to_owned();
    let own = cut(Route::Lesson(lesson().into(), None).address());
    let (head, tail) = own.split_at(15);
    let [cy, di] = [3, 4].map(|seed| cut(begun("1", seed, 30)));
    let chat = format!("Cy Ode: {cy} Di Ray: {di} Sir says {head}\n{tail}");
    let receipt = paste(&mut teacher(&Disk::default()), &chat);
    let about = Vec::from_iter(receipt.unread.iter().map(|one| one.about.as_str()));
    assert_eq!(about, ["Cy Ode:", "Di Ray:", "Sir says"]);
}

#[test]
fn open_a_code_drops_no_hand_in() {
    let (work, other) = (begun("1", 1, 30), begun("2", 2, 30));
    let own = Route::Lesson(lesson().into(), None).address();
    for (text, expected) in [
        (format!("{work} {other}"), true),
        (format!("> {own}\n{work}"), true),
        (format!("{own} {}", &work[..work.len() - 5]), true),
        (
            format!("{} {}", Route::parse(P).unwrap().address(), &work[..60]),
            false,
        ),
        (format!("{work}, see #/help"), false),
        (
            format!("{own} {}", Route::parse(P).unwrap().address()),
            false,
        ),
    ] {
        assert_eq!(pasted::is_for_marking(&text), expected, "{text}");
    }
}

#[test]
fn a_copied_page_gives_the_links_behind_its_labels() {
    let url = begun("1", 1, 4);
    let html = format!(
        "<a href=\"https://lms.example/lesson/view\">Home</a><a href=\"{url}\">My work</a>"
    );
    assert_eq!(pasted::behind_labels(&html, "Home My work"), [url.as_str()]);
    assert!(pasted::behind_labels(&html, &url).is_empty());
}

#[test]
fn what_cannot_be_read_is_listed_by_line_and_cause_and_the_rest_is_taken() {
    let mut tab = teacher(&Disk::default());
    let other = Plan::of(&lesson()).deal(&mut Dice::seeded(9)).unwrap();
    let mut overlong = games(&other, usize::MAX, &mut Dice::seeded(1));
    overlong.swap(0, 2);
    let cut = begun("2", 2, 30);
    let lines = [
        "See https://lms.example/mod/lesson/view.php, under hand-in/ homework".into(),
        begun("1", 1, 30),
        format!("Two: {}", &cut[..cut.len() - 3]),
        link(&hand_in(&other, "3", 3)),
        link(&HandIn::of_games(&lesson(), "4", &overlong)),
        Route::parse(P).unwrap().address(),
    ];
    let receipt = paste(&mut tab, &lines.join("\r\n"));
    let mut unread = Vec::from_iter(receipt.unread.iter().map(|one| (one.line, one.cause)));
    unread.sort_by_key(|(line, _)| *line);
    let causes = [
        Cause::Damaged,
        Cause::NoLesson,
        Cause::IllegalMoves,
        Cause::NotAHandIn,
    ];
    assert_eq!(unread, Vec::from_iter((3..).zip(causes)));
    assert_eq!(
        receipt::summary(&receipt),
        "The hand-in from 1 was added. 4 links could not be added."
    );
    assert!(receipt::summary(&paste(&mut tab, "hello")).starts_with("There is no hand-in link"));
}
