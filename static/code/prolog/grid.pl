% The exercise's module, as a program in the page finds it. It holds no cave: the page answers.
:- module(grid, [query/2, shoot/1, reset/0]).
:- set_prolog_flag(generate_debug_info, false).

query(Square, Percepts) :-
    entries:ask(query, Square, Felt),
    findall(Percept, percept(Felt, Square, Percept), Percepts).

shoot(Square) :-
    entries:ask(shoot, Square, _).

% Every run has a fresh cave already.
reset.

percept(Felt, Square, Percept) :-
    '$member'(Yes-No, [stench-no_stench, breeze-no_breeze, glitter-no_glitter]),
    ( memberchk(Yes, Felt) -> Name = Yes ; Name = No ),
    Percept =.. [Name, Square].
percept(Felt, Square, wumpus(Square)) :-
    memberchk(wumpus, Felt).
