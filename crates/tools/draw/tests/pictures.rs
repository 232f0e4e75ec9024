//! What each picture shows, read back from its SVG.

use hanoi_bit_trick::{board_after, moves};
use hanoi_core::{Board, Disks, Move, Peg};
use hanoi_draw::DrawError;
use roxmltree::{Document, Node};

fn disks(count: u32) -> Disks {
    Disks::new(count).unwrap()
}

fn start(count: u32) -> Board {
    Board::new(disks(count), Peg::A)
}

fn all<'a>(svg: &'a Document, tag: &str) -> Vec<Node<'a, 'a>> {
    svg.descendants().filter(|node| node.has_tag_name(tag)).collect()
}

fn number(node: Node, name: &str) -> i32 {
    node.attribute(name).unwrap().parse().unwrap()
}

fn texts(svg: &str) -> Vec<String> {
    let svg = Document::parse(svg).unwrap();
    all(&svg, "text").iter().map(|text| text.text().unwrap().to_owned()).collect()
}

#[test]
fn at_every_size_a_picture_has_a_title_and_its_boxes_are_inside_it_and_apart() {
    let mut pictures = Vec::new();
    pictures.extend((0..=64).map(|n| hanoi_draw::board(&start(n), 0)));
    pictures.extend((0..=8).map(|n| hanoi_draw::moves(&start(n), moves(disks(n))).unwrap()));
    pictures.extend((0..=6).map(|n| hanoi_draw::tree(disks(n)).unwrap()));
    pictures.extend((0..=6).map(|n| hanoi_draw::graph(&start(n), moves(disks(n))).unwrap()));
    for picture in pictures {
        let svg = Document::parse(&picture).unwrap();
        let root = svg.root_element();
        assert_eq!(root.tag_name().namespace(), Some("http://www.w3.org/2000/svg"));
        let title = root.first_element_child().filter(|it| it.has_tag_name("title"));
        let title = title.unwrap().text().unwrap();
        let boxes = all(&svg, "rect").into_iter().skip(1);
        let boxes: Vec<_> =
            boxes.map(|it| ["x", "y", "width", "height"].map(|a| number(it, a))).collect();
        for (index, &[x, y, w, h]) in boxes.iter().enumerate() {
            assert!(x >= 0 && x + w <= number(root, "width"), "{title}");
            assert!(y >= 0 && y + h <= number(root, "height"), "{title}");
            let overlaps =
                |&[a, b, c, d]: &[i32; 4]| a < x + w && x < a + c && b < y + h && y < b + d;
            assert!(!boxes[..index].iter().any(overlaps), "{title}");
        }
    }
}

#[test]
fn each_disk_is_drawn_over_its_peg_and_above_the_larger_disks() {
    let board = board_after(disks(8), 100).unwrap();
    let picture = hanoi_draw::board(&board, 100);
    let svg = Document::parse(&picture).unwrap();
    let place = |label: String| {
        let text = all(&svg, "text").into_iter().find(|it| it.text() == Some(&label)).unwrap();
        (number(text, "x"), number(text, "y"))
    };
    for peg in Peg::ALL {
        let labels = board.tower(peg).iter().map(u32::to_string);
        let places: Vec<_> = [peg.to_string()].into_iter().chain(labels).map(place).collect();
        assert!(places.windows(2).all(|two| two[0].0 == two[1].0 && two[0].1 > two[1].1));
    }
}

#[test]
fn the_tree_has_a_call_beside_each_move() {
    assert_eq!(
        texts(&hanoi_draw::tree(disks(2)).unwrap())[2..].join("; "),
        "1 disk, A to B; 1. Disk 1 from A to B; 2 disks, A to C; 2. Disk 2 from A to C; \
         1 disk, B to C; 3. Disk 1 from B to C"
    );
}

#[test]
fn in_the_graph_every_move_is_one_short_line_and_the_solution_is_straight() {
    for n in 1..=6 {
        let picture = hanoi_draw::graph(&start(n), moves(disks(n))).unwrap();
        let svg = Document::parse(&picture).unwrap();
        let steps = |line: Node| {
            let numbers = line.attribute("points").unwrap().split([' ', ',']);
            let numbers: Vec<i32> = numbers.map(|number| number.parse().unwrap()).collect();
            numbers.windows(4).step_by(2).map(|p| (p[2] - p[0], p[3] - p[1])).collect::<Vec<_>>()
        };
        let mut lines = all(&svg, "polyline");
        let solution = steps(lines.pop().unwrap());
        let (across, down) = solution[0];
        assert_eq!(solution, vec![(across, down); (1 << n) - 1]);
        assert_eq!(lines.len(), 3 * (3usize.pow(n) - 1) / 2);
        for (x, y) in lines.into_iter().flat_map(steps) {
            assert!([(across, down), (2 * across, 0)].contains(&(x.abs(), y.abs())));
        }
    }
}

#[test]
fn a_picture_past_its_limit_or_with_an_illegal_move_is_refused() {
    let endless = hanoi_draw::moves(&start(64), moves(Disks::MAX));
    assert_eq!(endless, Err(DrawError::TooManyMoves(255)));
    assert_eq!(hanoi_draw::tree(disks(7)), Err(DrawError::TooManyDisks(6)));
    assert_eq!(hanoi_draw::graph(&start(7), []), Err(DrawError::TooManyDisks(6)));
    let illegal = [Move { disk: 2, from: Peg::A, to: Peg::C }];
    assert!(matches!(hanoi_draw::moves(&start(2), illegal), Err(DrawError::Illegal(_))));
}
