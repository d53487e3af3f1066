% search(N, Site): Site is where the gold lies in an N by N cave.
% grid:query((Row,Col), Percepts) looks at a square, and
% grid:shoot((Row,Col)) uses the one arrow.

% This looks at the two squares beside the start, and gives up. Go further.
search(_N, Site) :-
    member(Site, [(0,1), (1,0)]),
    grid:query(Site, Percepts),
    format("~w~n", [Percepts]),
    memberchk(glitter(Site), Percepts).
