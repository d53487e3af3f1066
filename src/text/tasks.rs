//! The programming tasks, a paragraph at a time. Code stands between backticks.

const CROSSING: &str = "Groups cross over and back in turn with the one torch, no more than the \
    capacity at a time, at the pace of the slowest. Any legal schedule that gets everyone across \
    within the limit is right.";
const BRIDGE_TEST: &str = "Test uses 2 to 5 toys, with other names, and this bridge's capacity. If \
    this bridge has a limit, some of its limits are tight, some loose and some impossible.";
const EXPLORING: &str = "The robot starts facing east. The actions are `forward`, `left`, `right`, \
    `grab`, `shoot` and `climb`. There is a breeze beside a pit, a stench beside the wumpus, and \
    glitter on the gold. Walking into a wall gives a bump, and a hit gives a scream.";
const SURVIVING: &str = "It is right if it climbs out alive at the start: with the gold, or with \
    no square left to visit that has one visited neighbour with no breeze and one with no stench. \
    The gold earns 1000, death costs 1000, an action 1 and the arrow 10 more. A run is cut off \
    after 1,000 actions, or ten a square if that is more. Test uses random caves of this size, and \
    shrinks one that fails.";

pub(crate) const BRIDGE_IN_PROLOG: &[&str] = &[
    "Define `moves(Ms)`, where `Ms` is a schedule such as `[left_to_right(buzz,woody), \
     right_to_left(buzz), …]`. Any notation that names the toys in order will do. It must fail if \
     no schedule is in time.",
    "The page supplies `toy_time(Toy, Time)`, `capacity(Most)` and `limit(Limit)`, where `Limit` \
     is a number or `none`.",
    CROSSING,
    BRIDGE_TEST,
];

pub(crate) const BRIDGE_IN_PYTHON: &[&str] = &[
    "Define `solve(times, capacity, limit)`. `times` maps each name to its time, and `limit` is a \
     number or `None`. Return the groups in order, such as `[[\"Buzz\", \"Woody\"], [\"Buzz\"], \
     …]`, or `None` if no schedule is in time.",
    CROSSING,
    BRIDGE_TEST,
];

pub(crate) const SEARCH_IN_PROLOG: &[&str] = &[
    "Define `search(N, Site)`, which explores an `N` by `N` cave and binds `Site` to the gold's \
     square, `(Row,Col)`, counted from 0 from the top left.",
    "`grid:query((R,C), Ms)` gives a list with `stench((R,C))` or `no_stench((R,C))`, likewise \
     `breeze` and `glitter`, and `wumpus((R,C))` on the dead wumpus. It fails off the grid, and on \
     a pit or the live wumpus, which ends the run. `grid:shoot((R,C))` works once.",
    "The start, `(0,0)`, has no stench, breeze or glitter. Query safe squares, each once and in \
     any order, until one glitters. By the rule called local's, a square is safe when some known \
     neighbour has no breeze, and either some known neighbour has no stench or the wumpus has been \
     seen dead.",
    "When no safe square is left, shoot the first unqueried square, by row and then column, that \
     has a known neighbour with no breeze. Never shoot the start. Query that square next. With no \
     such square, or no arrow, fail.",
    "Or use logic's rule throughout: a square is safe when no cave that fits the percepts has a \
     pit or the live wumpus there.",
];

pub(crate) const AGENT_IN_PROLOG: &[&str] = &[
    "Define `run_agent([Stench,Breeze,Glitter,Bump,Scream], Action)`. Each percept is `yes` or \
     `no`. `init_agent` is called first, if you define it. Keep what you learn with `assertz`. The \
     page supplies `cave_size(Rows, Cols)`.",
    EXPLORING,
    SURVIVING,
];

pub(crate) const AGENT_IN_PYTHON: &[&str] = &[
    "Define `class Agent`, which is made with `(rows, cols)`. Its `act(percept)` returns an \
     action's name. `percept` has `stench`, `breeze`, `glitter`, `bump` and `scream`, each true or \
     false.",
    EXPLORING,
    SURVIVING,
];

const GRAPH_TEST: &str = "Test uses graphs of 3 to 12 nodes with consistent estimates. They have \
    cycles, and some have one-way edges, several goals or no path.";

pub(crate) const GRAPH_IN_PROLOG: &[&str] = &[
    "Define `path(Start, Nodes)`, where `Nodes` is a list that leads from `Start` to a goal. It \
     must fail if there is no path.",
    "The page supplies `goal(Node)`, `edge(From, To, Cost)` and `h(Node, Estimate)`. Each call of \
     `edge/3` is an expansion, and is played on the drawing.",
    GRAPH_TEST,
];

pub(crate) const GRAPH_IN_PYTHON: &[&str] = &[
    "Define `search(start, is_goal, successors, h)`. Return a list of nodes that leads from \
     `start` to a goal, or `None` if there is no path.",
    "`successors(node)` gives `(node, cost)` pairs, and `h(node)` an estimate. Each call of \
     `successors` is an expansion, and is played on the drawing.",
    GRAPH_TEST,
];
