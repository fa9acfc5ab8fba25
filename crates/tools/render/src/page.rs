//! The shell of every page. Text goes through `maud`, which escapes it, and the page's own policy
//! forbids any request.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{chart, checksum};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:; img-src data:";

/// How every page has started, in every release.
const OPENING: &str = "<!DOCTYPE html><html lang=\"en\"><head><meta charset=\"utf-8\">\
    <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
    <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src";

/// A whole page. `content` may bring a `style` element of its own.
pub fn page(title: &str, content: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(include_str!("../assets/page.css"))) (PreEscaped(chart::DARK_STYLE)) }
            }
            body data-checksum="" { h1 { (title) } (content) }
        }
    };
    checksum::filled_in(&page.into_string())
}

/// Whether `text` is one of our pages, as it was written.
pub fn is_unedited_page(text: &str) -> bool {
    text.starts_with(OPENING) && !checksum::is_edited(text)
}
