//! The picture of a cave: its floor and fog, what is in it, and what is known of each square.
//! A square is 100 units wide. Large caves are drawn in plain blocks.

use crate::ui::element::{El, all, el};
use crate::ui::model::Mark;
use crate::ui::widgets::{art, text};
use crate::words::percent;
use crate::wumpus::grid::Size;
use crate::wumpus::knowledge::{Inference, Knowledge, Shot};
use crate::wumpus::squares::Squares;
use crate::wumpus::{Beliefs, Cave, Square};

/// Past this many squares a side, drawings and numbers would be too small to read.
pub(super) const MAX_DETAILED_SIDE: usize = 16;

pub(super) fn is_detailed(size: Size) -> bool {
    size.rows.max(size.cols) <= MAX_DETAILED_SIDE
}

/// Whether every square has room for its odds.
fn is_small(size: Size) -> bool {
    size.rows.max(size.cols) <= 8
}

/// Where a square's centre is.
pub(super) fn centre(square: Square) -> (f64, f64) {
    (square.col as f64 * 100.0 + 50.0, square.row as f64 * 100.0 + 50.0)
}

/// What is drawn on squares that have not been visited.
pub(super) struct Conclusions {
    pub safe: Squares,
    pub maybe_pit: Squares,
    pub pit: Squares,
    pub maybe_wumpus: Squares,
    pub wumpus: Squares,
}

impl Conclusions {
    pub(super) const NONE: Self = Self {
        safe: Squares::NONE,
        maybe_pit: Squares::NONE,
        pit: Squares::NONE,
        maybe_wumpus: Squares::NONE,
        wumpus: Squares::NONE,
    };

    /// An agent's. Only squares beside a warning are marked as suspect; the rest are simply unknown.
    pub(super) fn of(knowledge: &Knowledge, inference: Inference) -> Self {
        let is_complete = inference == Inference::Complete;
        let pit = if is_complete { knowledge.certain_pits() } else { Squares::NONE };
        let wumpus: Squares =
            knowledge.certain_wumpus().filter(|_| is_complete).into_iter().collect();
        let maybe_wumpus = (knowledge.suspects(inference) & knowledge.smelly.spread()) - wumpus;
        Self {
            safe: knowledge.unexplored(inference),
            maybe_pit: knowledge.frontier() - pit,
            pit,
            maybe_wumpus,
            wumpus,
        }
    }

    /// A player's own.
    pub(super) fn marked(marks: &[(Square, Mark)], visited: &Squares) -> Self {
        let with = |wanted| {
            marks
                .iter()
                .filter(|&&(_, mark)| mark == wanted)
                .map(|&(square, _)| square)
                .collect::<Squares>()
                - *visited
        };
        Self {
            safe: with(Mark::Safe),
            maybe_pit: with(Mark::Pit),
            maybe_wumpus: with(Mark::Wumpus),
            ..Self::NONE
        }
    }

    /// Each set, with its drawing, its block in a large cave, and its words.
    pub(super) fn kinds(&self) -> [(&Squares, &'static str, &'static str, &'static str); 5] {
        [
            (&self.safe, "is-safe", "path block-safe", "safe"),
            (&self.maybe_pit, "maybe-pit", "path block-suspect", "maybe a pit"),
            (&self.pit, "is-pit", "path block-deadly", "certainly a pit"),
            (&self.maybe_wumpus, "maybe-wumpus", "path block-suspect", "maybe the wumpus"),
            (&self.wumpus, "is-wumpus", "path block-deadly", "certainly the wumpus"),
        ]
    }
}

pub(super) struct Board<'a> {
    pub cave: &'a Cave,
    pub knowledge: &'a Knowledge,
    /// The true cave shows through the fog.
    pub revealed: bool,
    pub conclusions: Conclusions,
    pub odds: Option<&'a Beliefs>,
    /// The squares whose percepts a proof uses.
    pub lit: Squares,
    pub selected: Option<Square>,
}

impl<'a> Board<'a> {
    /// The true cave and the percepts, with nothing drawn on them.
    pub(super) fn plain(cave: &'a Cave, knowledge: &'a Knowledge) -> Self {
        Self {
            cave,
            knowledge,
            revealed: true,
            conclusions: Conclusions::NONE,
            odds: None,
            lit: Squares::NONE,
            selected: None,
        }
    }

    /// The squares whose contents show.
    pub(super) fn seen(&self) -> Squares {
        if self.revealed {
            Squares::all(self.cave.setting.size)
        } else {
            self.knowledge.visited | Squares::only(self.knowledge.robot.pose.at)
        }
    }

    pub(super) fn is_wumpus_dead(&self) -> bool {
        self.knowledge.seen_dead || self.knowledge.shot == Some(Shot::At(self.cave.wumpus))
    }

    /// An `svg` with everything but the robot.
    pub(super) fn draw(&self, tag_and_classes: &'static str, labelled: bool) -> El {
        let Self { cave, knowledge, .. } = self;
        let size = cave.setting.size;
        let (width, height, margin) =
            (size.cols * 100, size.rows * 100, if labelled { margin(size) } else { 4 });
        let lines: String = (1..size.rows)
            .map(|row| format!("M0 {}h{width}", row * 100))
            .chain((1..size.cols).map(|col| format!("M{} 0v{height}", col * 100)))
            .collect();
        let outlined = |classes, squares: &Squares| {
            el(classes)
                .set("d", squares.iter().map(|square| block(square, 1, 4)).collect::<String>())
        };
        let newest = knowledge.robot.pose.at;
        el(tag_and_classes)
            .set("viewBox", format!("-{margin} -4 {} {}", width + margin + 4, height + margin + 4))
            .with(
                el("rect paper")
                    .at(-(margin as f64), -4.0)
                    .sized((width + margin + 4) as f64, (height + margin + 4) as f64),
            )
            .with(el("rect floor").sized(width as f64, height as f64))
            .with(blocks(
                "path fog",
                &(Squares::all(size) - knowledge.visited - Squares::only(newest)),
                0,
            ))
            .with(self.odds.map(|odds| self.shading(odds)))
            .with(
                el("path lines")
                    .set("d", lines)
                    .number("stroke-width", if is_detailed(size) { 2.0 } else { 5.0 }),
            )
            .with(el("rect walls").sized(width as f64, height as f64))
            .with(labelled.then(|| self.labels(margin)))
            .with(art("ladder").placed(centre(cave.start()).0, centre(cave.start()).1, 1.0))
            .with(self.contents())
            .with(self.signs())
            .with(self.odds.filter(|_| is_detailed(size)).map(|odds| self.numbers(odds)))
            .with(outlined("path lit", &self.lit))
            .with(outlined("path selected", &self.selected.into_iter().collect()))
    }

    fn labels(&self, margin: usize) -> El {
        let setting = &self.cave.setting;
        let Size { rows, cols } = setting.size;
        let (stride, is_textbook) = (
            rows.max(cols).div_ceil(MAX_DETAILED_SIDE),
            setting.rules == crate::wumpus::Rules::Textbook,
        );
        let font = margin as f64 * 0.6;
        let label = |square: Square, axis: usize, x: f64, y: f64| {
            let number = setting.coordinates(square)[axis ^ usize::from(is_textbook)];
            number
                .is_multiple_of(stride)
                .then(|| text("text", number.to_string()).at(x, y + font * 0.36))
        };
        let down = (0..rows).filter_map(|row| {
            label(Square::new(row, 0), 0, margin as f64 * -0.55, row as f64 * 100.0 + 50.0)
        });
        let across = (0..cols).filter_map(|col| {
            label(
                Square::new(0, col),
                1,
                col as f64 * 100.0 + 50.0,
                rows as f64 * 100.0 + margin as f64 * 0.55,
            )
        });
        el("g labels").number("font-size", font).with(all(&mut down.chain(across)))
    }

    fn contents(&self) -> El {
        let Self { cave, knowledge, .. } = self;
        let (seen, size) = (self.seen(), cave.setting.size);
        let (pits, has_gold) = (
            cave.pits & seen,
            !knowledge.robot.has_gold || cave.rules() == crate::wumpus::Rules::Exercise,
        );
        let is_shared = |square| {
            [cave.pits.has(square), cave.wumpus == square, cave.gold == square]
                .into_iter()
                .filter(|&here| here)
                .count()
                > 1
        };
        let unnumbered = self.unnumbered();
        // Pieces make room for the numbers, and for each other.
        let piece = |name: &str, square: Square, shift: f64| {
            let scale = if !is_detailed(size) {
                2.2
            } else if self.odds.is_some()
                && !knowledge.visited.has(square)
                && !unnumbered.has(square)
            {
                0.5
            } else if is_shared(square) && shift != 0.0 {
                0.7
            } else {
                0.9
            };
            let (x, y) = centre(square);
            art(name).placed(
                x + if is_shared(square) { shift } else { 0.0 },
                y + if scale == 0.5 { -22.0 } else { 4.0 },
                scale,
            )
        };
        let pits = if is_detailed(size) {
            all(&mut pits.iter().map(|pit| piece("pit", pit, 0.0).key(size.index(pit))))
        } else {
            vec![blocks("path block-pit", &pits, 14)]
        };
        el("g")
            .with(pits)
            .with(seen.has(cave.wumpus).then(|| {
                piece(
                    if self.is_wumpus_dead() { "wumpus-dead" } else { "wumpus" },
                    cave.wumpus,
                    -16.0,
                )
            }))
            .with((seen.has(cave.gold) && has_gold).then(|| piece("gold", cave.gold, 18.0)))
    }

    /// Percepts and conclusions. The odds say all that the conclusions would, so they replace them.
    fn signs(&self) -> Vec<El> {
        let percepts = [
            (&self.knowledge.breezy, "breeze", "path block-breeze", ""),
            (&self.knowledge.smelly, "stench", "path block-stench", ""),
        ];
        let conclusions =
            self.conclusions.kinds().into_iter().take(if self.odds.is_some() { 1 } else { 5 });
        all(&mut percepts.into_iter().chain(conclusions).map(|(squares, name, block, _)| {
            let size = self.cave.setting.size;
            if is_detailed(size) {
                el("g").with(all(&mut squares.iter().map(|square| {
                    art(name).at(centre(square).0, centre(square).1).key(size.index(square))
                })))
            } else {
                blocks(block, squares, 32)
            }
        }))
    }

    /// The squares that a breeze or a stench casts doubt on.
    fn warned(&self) -> Squares {
        self.knowledge.frontier()
            | (self.knowledge.suspects(Inference::Complete) & self.knowledge.smelly.spread())
    }

    /// The squares that have odds but no room to show them. They all have the same odds.
    pub(super) fn unnumbered(&self) -> Squares {
        let size = self.cave.setting.size;
        if is_small(size) {
            Squares::NONE
        } else {
            Squares::all(size) - self.knowledge.clear - self.warned()
        }
    }

    /// Darker for a greater risk. Squares beyond all percepts are left plain.
    fn shading(&self, odds: &Beliefs) -> Vec<El> {
        let near = self.warned();
        let mut bands = [Squares::NONE; 5];
        near.iter().for_each(|square| bands[(odds.risk(square) * 4.0) as usize].insert(square));
        all(&mut bands.iter().enumerate().map(|(band, squares)| {
            blocks("path risk", squares, 0).number("opacity", 0.08 + 0.08 * band as f64)
        }))
    }

    fn numbers(&self, odds: &Beliefs) -> El {
        let size = self.cave.setting.size;
        let is_small = is_small(size);
        let unsafe_squares =
            Squares::all(size) - self.knowledge.safe(Inference::Complete) - self.unnumbered();
        let seen = self.seen();
        let mut labels = Vec::new();
        for square in unsafe_squares.iter() {
            let (x, y) = centre(square);
            let is_occupied = seen.has(square)
                && (self.cave.pits.has(square)
                    || square == self.cave.wumpus
                    || square == self.cave.gold);
            let top = if is_occupied { y + 20.0 } else { y - 4.0 };
            for (classes, letter, chance, y) in [
                ("text odds-pit", "P", odds.pit(square), top),
                (
                    "text odds-wumpus",
                    "W",
                    odds.wumpus(square),
                    top + if is_small { 22.0 } else { 26.0 },
                ),
            ] {
                let words = if is_small {
                    format!("{letter} {}", percent(chance))
                } else {
                    format!("{letter}{}", percent(chance).trim_end_matches('%'))
                };
                labels.extend((chance > 0.0).then(|| {
                    text(classes, words)
                        .at(x, y)
                        .key(2 * size.index(square) + usize::from(letter == "W"))
                }));
            }
        }
        el("g odds").number("font-size", if is_small { 19.0 } else { 29.0 }).with(labels)
    }
}

/// The room for labels, which grows with the cave so that they stay readable.
pub(super) fn margin(size: Size) -> usize {
    8 + 5 * size.rows.max(size.cols)
}

fn block(first: Square, length: usize, inset: usize) -> String {
    let (width, height) = (length * 100 - 2 * inset, 100 - 2 * inset);
    format!("M{} {}h{width}v{height}h-{width}z", first.col * 100 + inset, first.row * 100 + inset)
}

/// All of `squares` as one path. With no inset, each run along a row is one block.
fn blocks(tag_and_classes: &'static str, squares: &Squares, inset: usize) -> El {
    let mut path = String::new();
    let mut members = squares.iter().peekable();
    while let Some(first) = members.next() {
        let mut length = 1;
        while members
            .next_if(|&next| inset == 0 && next == Square::new(first.row, first.col + length))
            .is_some()
        {
            length += 1;
        }
        path += &block(first, length, inset);
    }
    el(tag_and_classes).set("d", path)
}
