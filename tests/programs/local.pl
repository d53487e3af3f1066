% The exercise's method by local's rule, with what is known passed along. The tests of Code make
% students' mistakes by changing single lines of this.
search(N, Site) :-
    explore(N, [no_breeze((0,0)), no_stench((0,0))], [], armed, Site).

explore(_, Known, _, _, Site) :-
    memberchk(glitter(Site), Known), !.
explore(N, Known, Done, Arrow, Site) :-
    square(N, Square),
    \+ memberchk(Square, Done),
    safe(Square, Known), !,
    look(N, Square, Known, Done, Arrow, Site).
explore(N, Known, Done, armed, Site) :-
    square(N, Square),
    Square \== (0,0),
    \+ memberchk(Square, Done),
    no_pit(Square, Known), !,
    grid:shoot(Square),
    look(N, Square, Known, Done, spent, Site).

look(N, Square, Known, Done, Arrow, Site) :-
    grid:query(Square, Percepts),
    append(Percepts, Known, More),
    explore(N, More, [Square|Done], Arrow, Site).

safe(Square, Known) :- no_pit(Square, Known), no_wumpus(Square, Known).

no_pit(Square, Known) :- beside(Square, Next), memberchk(no_breeze(Next), Known).

no_wumpus(_, Known) :- memberchk(wumpus(_), Known).
no_wumpus(Square, Known) :- beside(Square, Next), memberchk(no_stench(Next), Known).

square(N, (X,Y)) :- Last is N - 1, between(0, Last, X), between(0, Last, Y).

beside((X,Y), (A,B)) :- member(DX/DY, [1/0, -1/0, 0/1, 0/(-1)]), A is X + DX, B is Y + DY.
