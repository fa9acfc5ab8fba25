//! Puts the components of `assets/` on a page that is a single file.

use maud::{Markup, PreEscaped, html};
use serde_json::Value;

/// Each comes after those that it imports.
const MODULES: [&str; 7] = [
    include_str!("../assets/dom.js"),
    include_str!("../assets/board.js"),
    include_str!("../assets/stages.js"),
    include_str!("../assets/story.js"),
    include_str!("../assets/icicle.js"),
    include_str!("../assets/tree.js"),
    include_str!("../assets/mount.js"),
];

/// A place for the component that `mount.js` knows as `name`.
pub(crate) fn view(name: &str, data: &Value) -> Markup {
    // JSON has `<` only within strings. Without it, no text can end the element.
    let json = PreEscaped(data.to_string().replace('<', "\\u003c"));
    html! { div data-view=(name) { script type="application/json" { (json) } } }
}

/// The style and the script of all components. It goes after the last [`view`].
pub(crate) fn code() -> Markup {
    // A page cannot import from itself, so the modules become one, which needs no imports.
    let lines =
        MODULES.into_iter().flat_map(str::lines).filter(|line| !line.starts_with("import "));
    html! {
        style { (PreEscaped(include_str!("../assets/views.css"))) }
        noscript { "The boards need JavaScript." }
        script type="module" { @for line in lines { (PreEscaped(line)) "\n" } }
    }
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
