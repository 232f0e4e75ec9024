//! The little SVG that the pictures need. All text is this project's own, so none is escaped.

const INK: &str = "#222";
const PAPER: &str = "#fbfaf7";
const LIGHT: &str = "#cfe2f3";
const DARK: &str = "#9c3d00";

/// Pixels from the left, and from the top.
pub type Point = (i32, i32);

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    /// What the picture is about.
    Marked,
}

impl Style {
    pub fn marked_if(is_marked: bool) -> Style {
        if is_marked { Style::Marked } else { Style::Plain }
    }

    fn pick<T>(self, plain: T, marked: T) -> T {
        if self == Style::Plain { plain } else { marked }
    }
}

pub struct Svg(String);

impl Svg {
    pub fn new(width: i32, height: i32, title: &str) -> Svg {
        Svg(format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' role='img' font-family='sans-serif' font-size='14' \
             text-anchor='middle' fill='{INK}'>\n\
             <title>{title}</title>\n\
             <rect width='{width}' height='{height}' rx='6' fill='{PAPER}'/>\n"
        ))
    }

    /// A box around `centre`, with its label in it.
    pub fn labelled_box(&mut self, centre: Point, size: (i32, i32), label: &str, style: Style) {
        let ((x, y), (width, height)) = (centre, size);
        let (left, top, fill) = (x - width / 2, y - height / 2, style.pick(LIGHT, DARK));
        self.0 += &format!(
            "<rect x='{left}' y='{top}' width='{width}' height='{height}' rx='3' fill='{fill}' \
             stroke='{INK}'/>\n"
        );
        if !label.is_empty() {
            self.write(centre, label, style.pick("", " fill='#fff'"));
        }
    }

    /// A browser shows the name when the pointer is on the dot.
    pub fn dot(&mut self, (x, y): Point, name: &str, style: Style) {
        let (radius, fill) = style.pick((3, LIGHT), (5, DARK));
        self.0 += &format!(
            "<circle cx='{x}' cy='{y}' r='{radius}' fill='{fill}' stroke='{INK}'>\
             <title>{name}</title></circle>\n"
        );
    }

    pub fn line(&mut self, points: &[Point], style: Style) {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
        let (colour, width) = style.pick((INK, 1), (DARK, 5));
        self.0 += &format!(
            "<polyline points='{}' fill='none' stroke='{colour}' stroke-width='{width}'/>\n",
            points.join(" ")
        );
    }

    pub fn arrow(&mut self, from: Point, to: Point, style: Style) {
        let angle = f64::from(from.1 - to.1).atan2(f64::from(from.0 - to.0));
        let barb = |turn: f64| {
            let (sin, cos) = (angle + turn).sin_cos();
            (to.0 + (12.0 * cos).round() as i32, to.1 + (12.0 * sin).round() as i32)
        };
        self.line(&[from, to], style);
        self.line(&[barb(-0.5), to, barb(0.5)], style);
    }

    pub fn text_around(&mut self, centre: Point, text: &str) {
        self.write(centre, text, "");
    }

    pub fn text_from(&mut self, left: Point, text: &str) {
        self.write(left, text, " text-anchor='start'");
    }

    fn write(&mut self, (x, y): Point, text: &str, attributes: &str) {
        let baseline = y + 5;
        self.0 += &format!("<text x='{x}' y='{baseline}'{attributes}>{text}</text>\n");
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

/// "1 disk", "2 disks".
pub fn counted(count: u32, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
