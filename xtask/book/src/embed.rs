//! Small pages for other people's iframes, cut out of the built pages of the listings.

use std::fs;
use std::path::Path;

use scraper::{Html, Selector};
use xtask::listing;

/// mdBook's light theme, without its menus.
const STYLES: &str = "link[href^='css/variables'], link[href^='css/general'], \
                      link[href^='fonts/'], link[href^='highlight'], link[href^='assets/']";
const SCRIPTS: &str = "script[src^='clipboard'], script[src^='highlight'], script[src^='assets/']";

pub fn write_all(site: &Path) -> anyhow::Result<()> {
    let folder = site.join("embed");
    fs::create_dir_all(&folder)?;
    for name in listing::names() {
        let html = Html::parse_document(&fs::read_to_string(site.join(format!("{name}.html")))?);
        let part = |selector: &str| -> String {
            let selector = Selector::parse(selector).expect("the selector is valid");
            html.select(&selector).map(|element| element.html() + "\n").collect()
        };
        let page = |body: &str| {
            format!(
                "<!DOCTYPE html>\n<html lang=\"en\" class=\"light js embedded\">\n<head>\n\
                 <meta charset=\"utf-8\">\n\
                 <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
                 <base href=\"../\" target=\"_blank\">\n{}{}</head>\n<body class=\"content\">\n\
                 <main>\n{body}<p><a class=\"lesson\" href=\"{name}.html\">Read the whole lesson</a></p>\n</main>\n{}\
                 <script>const path_to_root = \"\";</script>\n{}</body>\n</html>\n",
                part("head title, link[rel=icon]"),
                part(STYLES),
                part("[data-languages]"),
                part(SCRIPTS),
            )
        };
        let (listings, board) = (part(".listings:has(#rust)"), part(".stepper"));
        fs::write(folder.join(format!("{name}.html")), page(&listings))?;
        if !board.is_empty() {
            // The board copies its code from the listings.
            let body = format!("<div hidden>\n{listings}</div>\n{board}");
            fs::write(folder.join(format!("{name}-board.html")), page(&body))?;
        }
    }
    Ok(())
}
