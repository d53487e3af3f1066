% moves(Ms): Ms takes every toy over the bridge within the limit.
% The page supplies toy_time(Toy, Time), capacity(Most) and limit(Limit).

% This sends two toys over and one back, and then stops. Finish the job.
moves([left_to_right(A, B), right_to_left(A)]) :-
    toy_time(A, _),
    toy_time(B, _),
    A \== B.
