% The exercise's module over a list of caves, so that a program can be timed natively on them all.
:- module(grid, [query/2, shoot/1, explore_all/0]).

explore_all :-
    forall(user:cave(Side, Wumpus, Gold, Pits),
           ( b_setval(cave, cave(Wumpus, Gold, Pits)),
             nb_setval(is_dead, false),
             ignore(user:search(Side, _)) )).

query(Square, [Stench, Breeze, Glitter|Corpse]) :-
    b_getval(cave, cave(Wumpus, Gold, Pits)),
    \+ memberchk(Square, Pits),
    ( Square == Wumpus -> nb_getval(is_dead, true), Corpse = [wumpus(Square)] ; Corpse = [] ),
    ( beside(Square, [Wumpus]) -> Stench = stench(Square) ; Stench = no_stench(Square) ),
    ( beside(Square, Pits) -> Breeze = breeze(Square) ; Breeze = no_breeze(Square) ),
    ( Square == Gold -> Glitter = glitter(Square) ; Glitter = no_glitter(Square) ).

shoot(Square) :-
    b_getval(cave, cave(Wumpus, _, _)),
    ( Square == Wumpus -> nb_setval(is_dead, true) ; true ).

beside((X,Y), Squares) :- member((A,B), Squares), abs(X - A) + abs(Y - B) =:= 1, !.
