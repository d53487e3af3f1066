% One wumpus cave, for testing search/2. A square is (Row,Column), from 0, from the top left.
%
% The cave remembers a shot and a death, so call reset before each search:
%     ?- reset, search(4, Place).
:- module(grid, [query/2, shoot/1, reset/0]).
:- dynamic(pit/1).
:- dynamic(shot/1).
:- dynamic(dead/0).

% GNU Prolog has no modules. There, write query and shoot without "grid:" in your own clauses.
:- if(current_prolog_flag(dialect, gprolog)).
:- initialization(assertz((grid:Goal :- call(Goal)))).
:- endif.

{facts}
% query(+Square, -Percepts): fails off the grid, and for ever once a hazard has been met.
query((X,Y), Percepts) :-
    \+ dead,
    inside((X,Y)),
    (   fatal((X,Y), Cause)
    ->  assertz(dead),
        format("Investigating ~d.~d, ~w~n", [X, Y, Cause]),
        fail
    ;   findall(Name, ( member(Name, [stench, breeze, glitter, wumpus]), felt(Name, (X,Y)) ), Found),
        format("Investigating ~d.~d, found: ~w~n", [X, Y, Found]),
        findall(Percept, percept(Found, (X,Y), Percept), Percepts)
    ).

% shoot(+Square): there is one arrow, until reset.
shoot((X,Y)) :-
    \+ dead,
    \+ shot(_),
    inside((X,Y)),
    assertz(shot((X,Y))),
    format("Pang! You shot at ~d.~d~n", [X, Y]).

% reset: a live robot, with its arrow.
reset :-
    retractall(shot(_)),
    retractall(dead).

inside((X,Y)) :-
    size(Rows, Columns),
    integer(X), X >= 0, X < Rows,
    integer(Y), Y >= 0, Y < Columns.

fatal(Square, 'fell into a pit') :- pit(Square).
fatal(Square, 'eaten by the wumpus') :- wumpus(Square), \+ shot(Square).

felt(stench, Square) :- wumpus(Lair), beside(Square, Lair).
felt(breeze, Square) :- once(( pit(Pit), beside(Square, Pit) )).
felt(glitter, Square) :- gold(Square).
felt(wumpus, Square) :- wumpus(Square).

beside((X,Y), (A,B)) :- abs(X - A) + abs(Y - B) =:= 1.

percept(Found, Square, Percept) :-
    member(Yes-No, [stench-no_stench, breeze-no_breeze, glitter-no_glitter]),
    ( memberchk(Yes, Found) -> Name = Yes ; Name = No ),
    Percept =.. [Name, Square].
percept(Found, Square, wumpus(Square)) :-
    memberchk(wumpus, Found).
