% run_agent(Percept, Action) is called once for each action.
% The page supplies cave_size(Rows, Columns).
:- dynamic has_gold/0.

% This is called first, in each cave.
init_agent :-
    retractall(has_gold).

% This agent never leaves the start. Make it explore.
run_agent([_Stench, _Breeze, yes, _Bump, _Scream], grab) :-
    !,
    assertz(has_gold).
run_agent(Percept, climb) :-
    format("Sensed ~w~n", [Percept]).
