% path(Start, Nodes): Nodes leads from Start to a goal.
% The page supplies goal(Node), edge(From, To, Cost) and h(Node, Estimate).
path(Start, [Start]) :- goal(Start).

% This looks only one edge ahead. Make it search.
path(Start, [Start, Next]) :- edge(Start, Next, _Cost), goal(Next).
