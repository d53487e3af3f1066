% The exercise's module, as a program in the page finds it. It holds no cave: the page answers.
:- module(grid, [query/2, shoot/1, reset/0]).
:- set_prolog_flag(generate_debug_info, false).

query((X,Y), Percepts) :-
    host:ask(query, X, Y, Felt),
    findall(Percept, percept(Felt, (X,Y), Percept), Percepts).

shoot((X,Y)) :-
    host:ask(shoot, X, Y, _).

% Every run has a fresh cave already.
reset.

percept(Felt, Square, Percept) :-
    '$member'(Yes-No, [stench-no_stench, breeze-no_breeze, glitter-no_glitter]),
    ( memberchk(Yes, Felt) -> Name = Yes ; Name = No ),
    Percept =.. [Name, Square].
percept(Felt, Square, wumpus(Square)) :-
    memberchk(wumpus, Felt).
