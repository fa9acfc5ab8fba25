//! Puts the components of `assets/` on a page that is a single file.

use maud::{Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Value, json};

/// They import each other as `maxtile-study/NAME`.
const MODULES: [(&str, &str); 8] = [
    ("board.js", include_str!("../assets/board.js")),
    ("dom.js", include_str!("../assets/dom.js")),
    ("icicle.js", include_str!("../assets/icicle.js")),
    ("mount.js", include_str!("../assets/mount.js")),
    ("painted.js", include_str!("../assets/painted.js")),
    ("stages.js", include_str!("../assets/stages.js")),
    ("replay.js", include_str!("../assets/replay.js")),
    ("tree.js", include_str!("../assets/tree.js")),
];

/// What would end or alter a URL.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'#').add(b'%').add(b'?');

/// A place for the component that `mount.js` knows as `name`.
pub(crate) fn view(name: &str, data: &Value) -> Markup {
    html! { div data-view=(name) { (json_script("application/json", data)) } }
}

/// The style and the script of all components. It goes after the last [`view`].
pub(crate) fn code() -> Markup {
    // An import map leads each module's name to a URL that holds its text.
    let imports = Value::from_iter(MODULES.map(|(name, text)| {
        let url = format!("data:text/javascript,{}", utf8_percent_encode(text, ESCAPED));
        (format!("maxtile-study/{name}"), url)
    }));
    html! {
        style { (PreEscaped(include_str!("../assets/views.css"))) }
        noscript { "The boards need JavaScript." }
        (json_script("importmap", &json!({ "imports": imports })))
        script type="module" { "import 'maxtile-study/mount.js';" }
    }
}

fn json_script(kind: &str, data: &Value) -> Markup {
    // JSON has `<` only within strings. Without it, no text can end the element.
    html! { script type=(kind) { (PreEscaped(data.to_string().replace('<', "\\u003c"))) } }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_cannot_end_its_element() {
        let markup = view("board", &"</script><!--".into()).into_string();
        assert!(markup.contains(r#">"\u003c/script>\u003c!--"</script>"#), "{markup}");
    }
}
