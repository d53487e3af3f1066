% Depth-first search for a bridge that holds two.
% Press Trace to watch it back out of schedules that run late.

moves(Ms) :-
    findall(Toy, toy_time(Toy, _), Toys),
    over(Toys, [], 0, Ms).

% over(Left, Right, Clock, Ms): two toys take the torch across.
over(Left, Right, Clock, [left_to_right(A, B)|Ms]) :-
    pair(Left, A, B, Waiting),
    walk(A, B, Clock, Later),
    back(Waiting, [A, B|Right], Later, Ms).

% back(Left, Right, Clock, Ms): one returns, unless nobody is waiting.
back([], _, _, []).
back([Toy|Toys], Right, Clock, [right_to_left(A)|Ms]) :-
    select(A, Right, Staying),
    walk(A, A, Clock, Later),
    over([A, Toy|Toys], Staying, Later, Ms).

% Each pair once, in the order of the list.
pair([A|Toys], A, B, Rest) :-
    select(B, Toys, Rest).
pair([Toy|Toys], A, B, [Toy|Rest]) :-
    pair(Toys, A, B, Rest).

% A crossing that ends after the limit fails, and Prolog backtracks.
walk(A, B, Clock, Later) :-
    toy_time(A, TimeA),
    toy_time(B, TimeB),
    Later is Clock + max(TimeA, TimeB),
    limit(Limit),
    ( Limit == none -> true ; Later =< Limit ).
