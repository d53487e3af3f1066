% The bridge as a grammar with constraints, as written for GNU Prolog: no library is loaded.
moves(Ms) :- findall(T, toy_time(T, _), Toys), limit(L), phrase(over(Toys, [], L), Ms).

over(Left, Right, T0) -->
    { select(A, Left, L1), select(B, L1, L2), A @< B, spend([A,B], T0, T) },
    [go([A,B])],
    back(L2, [A,B|Right], T).

back([], _, _) --> [].
back([X|Xs], Right, T0) --> { select(A, Right, R), spend([A], T0, T) }, [go([A])], over([A,X|Xs], R, T).

spend(Toys, T0, T) :- maplist(toy_time, Toys, Ts), max_list(Ts, Pace), T #= T0 - Pace, T #>= 0.
