% The exercise's method by logic's rule: it keeps the squares that could hold the wumpus.
search(N, Site) :-
    Last is N - 1,
    findall((X,Y), ( between(0, Last, X), between(0, Last, Y), X + Y > 0 ), Squares),
    exclude(beside((0,0)), Squares, Lairs),
    explore(Squares, [(0,0)], Lairs, armed, Site).

% explore(Unqueried, Calm, Lairs, Arrow, Site), where Calm are the squares with no breeze.
explore(Unqueried, Calm, Lairs, Arrow, Site) :-
    include(no_pit(Calm), Unqueried, Open),
    (   member(Square, Open), \+ memberchk(Square, Lairs)
    ->  After = Arrow
    ;   Arrow == armed, Open = [Square|_], grid:shoot(Square), After = spent
    ),
    grid:query(Square, Percepts),
    (   memberchk(glitter(_), Percepts)
    ->  Site = Square
    ;   ( memberchk(no_breeze(_), Percepts) -> Calmer = [Square|Calm] ; Calmer = Calm ),
        include(fits(Square, Percepts), Lairs, Fewer),
        selectchk(Square, Unqueried, Rest),
        explore(Rest, Calmer, Fewer, After, Site)
    ).

no_pit(Calm, Square) :- member(Next, Calm), beside(Next, Square), !.

fits(Square, Percepts, Lair) :-
    Lair \== Square,
    \+ memberchk(wumpus(_), Percepts),
    ( beside(Square, Lair) -> memberchk(stench(_), Percepts) ; memberchk(no_stench(_), Percepts) ).

beside((X,Y), (A,B)) :- abs(X - A) + abs(Y - B) =:= 1.
