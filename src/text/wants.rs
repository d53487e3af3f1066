//! What each exercise needs a program to define, and what to write.

pub(crate) const BRIDGE_IN_PROLOG: &str = "moves/1, and prints nothing. Write moves(Ms) :- … so \
    that Ms is the schedule, or a main that prints it";
pub(crate) const BRIDGE_IN_PYTHON: &str = "solve, and prints nothing. Write def solve(times, \
    capacity, limit), which returns the groups, or print them";
pub(crate) const SEARCH_IN_PROLOG: &str =
    "search/2. Write search(N, Site) :- … so that Site is the gold's square";
pub(crate) const AGENT_IN_PROLOG: &str =
    "run_agent/2. Write run_agent([Stench,Breeze,Glitter,Bump,Scream], Action) :- … for each turn";
pub(crate) const AGENT_IN_PYTHON: &str = "an agent. Write class Agent with act(self, percept) or \
    Process(self, percept), class MyAI with getAction, or PyAgent_Process";
pub(crate) const GRAPH_IN_PROLOG: &str =
    "path/2. Write path(Start, Nodes) :- … so that Nodes leads from Start to a goal";
pub(crate) const GRAPH_IN_PYTHON: &str =
    "search. Write def search(start, is_goal, successors, h), which returns a list of nodes";
