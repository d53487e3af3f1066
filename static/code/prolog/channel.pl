% Talking to whatever runs this engine, and ending a job early.
:- module(channel, [exchange/2, end/1]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).

% '$await'/2 yields to worker.js. It is internal, which is why the version of SWI-Prolog is pinned.
exchange(Request, Reply) :-
    flush_output(user_output),
    '$await'(Request, Reply).

% An unwind term is thrown again after any catch/3 that catches it.
end(Cause) :-
    nb_setval('$ended', Cause),
    throw(unwind(ended)).
