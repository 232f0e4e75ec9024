//! The little SVG that the book's pictures need.

/// Text and lines.
const INK: &str = "#222";
/// Disks and bars.
pub const BLUE: &str = "#a9cbea";
/// Whatever the picture is about.
pub const ORANGE: &str = "#f6b26b";

/// A picture on its own light paper, so that it reads the same in every theme.
pub struct Svg(String);

impl Svg {
    /// An empty picture. `title` is what a screen reader says.
    pub fn new(width: u32, height: u32, title: &str) -> Svg {
        Svg(format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' font-family='sans-serif' font-size='14' fill='{INK}'>\n\
             <title>{title}</title>\n\
             <rect width='{width}' height='{height}' rx='6' fill='#fbfaf7'/>\n"
        ))
    }

    /// A box with an outline, from its top left corner.
    pub fn rect(&mut self, (x, y): (u32, u32), width: u32, height: u32, fill: &str) {
        self.0 += &format!(
            "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='3' fill='{fill}' \
             stroke='{INK}'/>\n"
        );
    }

    /// A line through these points.
    pub fn line(&mut self, points: &[(u32, u32)]) {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
        self.0 +=
            &format!("<polyline points='{}' fill='none' stroke='{INK}'/>\n", points.join(" "));
    }

    /// Text whose `anchor`, which is `start`, `middle` or `end`, stands on this point.
    pub fn text(&mut self, (x, y): (u32, u32), anchor: &str, text: &str) {
        self.0 += &format!("<text x='{x}' y='{y}' text-anchor='{anchor}'>{text}</text>\n");
    }

    /// The file's text.
    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}
