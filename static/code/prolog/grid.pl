% The exercise's module, as a program in the page finds it. It holds no cave: the page answers.
:- module(grid, [query/2, shoot/1, reset/0]).
:- set_prolog_flag(generate_debug_info, false).

query(Square, Percepts) :-
    entries:ask(query, Square, Felt),
    ( Felt /\ 1 =:= 0 -> Stench = no_stench(Square) ; Stench = stench(Square) ),
    ( Felt /\ 2 =:= 0 -> Breeze = no_breeze(Square) ; Breeze = breeze(Square) ),
    ( Felt /\ 4 =:= 0 -> Glitter = no_glitter(Square) ; Glitter = glitter(Square) ),
    ( Felt /\ 32 =:= 0 -> Corpse = [] ; Corpse = [wumpus(Square)] ),
    Percepts = [Stench, Breeze, Glitter|Corpse].

shoot(Square) :-
    entries:ask(shoot, Square, _).

% Every run has a fresh cave already.
reset.
