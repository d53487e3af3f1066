% A plain solution of the cave exercise: the baseline for benchmarks, and an oracle for `local`.
% Load a grid.pl first. It is not part of the page or of the published crate.

search(N, Site) :-
    explore(N, [(0,0)-[no_stench((0,0)), no_breeze((0,0))]], [], arrow, Site).

explore(N, Known, Queried, Arrow, Site) :-
    (   unqueried(N, Queried, Square), no_pit(Square, Known), no_wumpus(Square, Known)
    ->  visit(N, Square, Known, Queried, Arrow, Site)
    ;   Arrow == arrow, unqueried(N, Queried, Square), Square \== (0,0), no_pit(Square, Known)
    ->  grid:shoot(Square),
        visit(N, Square, Known, Queried, spent, Site)
    ).

visit(N, Square, Known, Queried, Arrow, Site) :-
    grid:query(Square, Percepts),
    (   memberchk(glitter(_), Percepts)
    ->  Site = Square
    ;   explore(N, [Square-Percepts|Known], [Square|Queried], Arrow, Site)
    ).

unqueried(N, Queried, (X,Y)) :-
    Last is N - 1,
    between(0, Last, X),
    between(0, Last, Y),
    \+ memberchk((X,Y), Queried).

no_pit(Square, Known) :- neighbour_felt(Square, no_breeze(_), Known).

no_wumpus(Square, Known) :- neighbour_felt(Square, no_stench(_), Known).
no_wumpus(_, Known) :- member(_-Percepts, Known), memberchk(wumpus(_), Percepts).

neighbour_felt((X,Y), Percept, Known) :-
    member(DX-DY, [0-1, 1-0, 0-(-1), (-1)-0]),
    A is X + DX,
    B is Y + DY,
    memberchk((A,B)-Percepts, Known),
    memberchk(Percept, Percepts).
