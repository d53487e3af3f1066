% The bridge and torch, for SWI-Prolog or GNU Prolog. Try:  ?- moves(Moves).
%
% Toys cross in groups, with the one torch, at the pace of the slowest.
% On backtracking, moves/1 gives every schedule that is in time.

{facts}
moves(Moves) :-
    setof(Toy, Time^toy_time(Toy, Time), Toys),
    over(Toys, [], 0, Moves).

% over(+Left, +Right, +Clock, -Moves): the torch is on the left bank.
over(Left, Right, Clock0, [Move|Moves]) :-
    capacity(Capacity),
    choose(Capacity, Left, Group, Waiting),
    ( Group = [_, _|_] -> true ; Group = [_], Left = [_] ),
    walk(Group, Clock0, Clock),
    Move =.. [left_to_right|Group],
    append(Right, Group, Unsorted),
    sort(Unsorted, Across),
    back(Waiting, Across, Clock, Moves).

% back(+Left, +Right, +Clock, -Moves): the torch is on the right bank.
back([], _, _, []).
back([Toy|Toys], Right, Clock0, [right_to_left(Runner)|Moves]) :-
    select(Runner, Right, Across),
    walk([Runner], Clock0, Clock),
    sort([Runner, Toy|Toys], Left),
    over(Left, Across, Clock, Moves).

% choose(+Room, +Toys, -Group, -Others): Group is at most Room of the Toys.
choose(_, [], [], []).
choose(Room, [Toy|Toys], [Toy|Group], Others) :-
    Room > 0,
    Less is Room - 1,
    choose(Less, Toys, Group, Others).
choose(Room, [Toy|Toys], Group, [Toy|Others]) :-
    choose(Room, Toys, Group, Others).

% walk(+Group, +Clock0, -Clock): fails once the limit is passed, which prunes the search.
walk(Group, Clock0, Clock) :-
    maplist(toy_time, Group, Times),
    max_list(Times, Slowest),
    Clock is Clock0 + {Slowest},
    limit(Limit),
    ( Limit == none -> true ; Clock =< {Limit} ).
