% Runs one job at a time on a student's program, from the state that it loaded in, within limits.
:- module(host, []).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(library(prolog_wrap)).
:- use_module(answers).
:- use_module(channel).
:- use_module(diagnostics).
:- use_module(entries).
:- use_module(loading).
:- use_module(sources).
:- use_module(state).
:- use_module(tracer).

:- dynamic budget/2.

:- set_stream(user_output, buffer(line)).
:- wrap_predicate(system:halt(_), page, _, host:halted).

% A script's closing halt is harmless while it loads.
halted :- \+ loaded(_, _), !.
halted :- nb_getval('$halting', Cause), end(Cause).

inferences_per_effort(6000).
loading_effort(2500).

% Prolog calls this every few thousand inferences.
:- abolish(prolog:heartbeat/0).
prolog:heartbeat :-
    (   budget(Deadline, MostInferences),
        (   statistics(inferences, Count), Count > MostInferences, Cause = steps
        ;   get_time(Now), Now > Deadline, Cause = time
        )
    ->  retractall(budget(_, _)),
        end(Cause)
    ;   true
    ).

run_job :-
    exchange([job], [Main, TaskText, Goal, Solutions, Facts, Side, Opening, MannerText, Seconds, Effort]),
    atom_string(Task, TaskText),
    atom_string(Manner, MannerText),
    ( main_file(_) -> true ; settle(Main) ),
    supply(Facts),
    nb_setval('$ended', none),
    nb_setval('$halting', halt),
    flag('$steps', _, 0),
    get_time(Now),
    Deadline is Now + Seconds,
    Solve = solve(Task, Goal, Solutions, Side, Opening, Manner),
    % The report is made inside the recovery, since an unwind goes on afterwards.
    catch(attempt(Task, Solve, Deadline, Effort), Error, (unlimit, thrown(Error, Ending), report(Ending))).

settle(MainText) :-
    atom_string(Main, MainText),
    assertz(main_file(Main)),
    working_directory(Folder, Folder),
    assertz(folder(Folder)).

attempt(Task, Solve, Deadline, Effort) :-
    set_random(seed(0)),
    (   loaded(_, How), How \== printing
    ->  restore_state
    ;   loading_effort(Loading), within(Deadline, Loading, load(Task))
    ),
    (   loaded(_, faulty)
    ->  Ending = unloaded-''
    ;   within(Deadline, Effort, call(Solve, Ending))
    ),
    report(Ending).

report(Cause0-Detail) :-
    nb_getval('$ended', Ended),
    ( Ended == none -> Cause = Cause0 ; Cause = Ended ),
    statistics(inferences, Now),
    nb_getval('$began', Began),
    inferences_per_effort(Unit),
    Effort is (Now - Began) // Unit,
    diagnostics(Diagnostics),
    ports(Ports),
    own_facts(Own),
    ( Cause == missing, loaded(Module, _) -> offers(Module, Offers) ; Offers = [] ),
    graph:expansions(Expansions),
    set_output(user_output),
    exchange([ending, Cause, Detail, Effort, Diagnostics, Ports, Own, Offers, Expansions], _).

% Each limit covers a gap in the other: catch/3 can swallow the inference limit, and a loop as
% tight as "l :- l." has no heartbeat.
within(Deadline, Effort, Goal) :-
    statistics(inferences, Began),
    nb_setval('$began', Began),
    inferences_per_effort(Unit),
    Allowed is Effort * Unit,
    Most is Began + Allowed,
    asserta(budget(Deadline, Most)),
    set_prolog_flag(heartbeat, 10000),
    call_with_inference_limit(once(Goal), Allowed, Result),
    unlimit,
    ( Result == inference_limit_exceeded -> end(steps) ; true ).

unlimit :-
    stop_tracing,
    keep_frames(false),
    retractall(budget(_, _)).

solve(Task, GoalText, Solutions, Side, Opening, Manner, Ending) :-
    loaded(Module, _),
    set_random(seed(0)),
    (   \+ atom_length(GoalText, 0)
    ->  term_string(Typed, GoalText, [variable_names(Bindings), module(Module)]),
        pursue(Manner, Module:Typed, Bindings, Solutions, Ending)
    ;   entry(Task, Module, Side, Opening, Goal, Bindings)
    ->  pursue(Manner, Goal, Bindings, Solutions, Ending)
    ;   Ending = missing-''
    ).

pursue(Manner, Goal, script, _, printed-Detail) :-
    !,
    nb_setval('$halting', printed),
    ( in_manner(Manner, Goal, []) -> Detail = '' ; Detail = failed ).
pursue(Manner, Goal, Bindings, Solutions, Ending) :-
    answer(in_manner(Manner, Goal, Bindings), Bindings, Solutions, Ending).

in_manner(plain, Goal, _) :- call(Goal).
in_manner(traced, Goal, Bindings) :- traced(Goal, Bindings).
in_manner(debugged, Goal, _) :- keep_frames(true), call(Goal).
