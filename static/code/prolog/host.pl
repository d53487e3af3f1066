% Loads a student's program once, and runs one job on it at a time, from the state that it loaded in.
% '$await'/2 yields to worker.js. It is internal, which is why the version of SWI-Prolog is pinned.
:- module(host, []).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(library(prolog_wrap)).
:- use_module(answers).
:- use_module(diagnostics).
:- use_module(tracer).

:- dynamic loaded/2, saved_clause/1, saved_global/2, saved_record/2, saved_flag/2, budget/2.

% What the page supplies lives in a module that user inherits from, so a program's own comes first.
:- set_module(page:base(system)).
:- add_import_module(user, page, start).
:- page:use_module(grid).
:- dynamic page:toy_time/2, page:capacity/1, page:limit/1, page:cave_size/2.

:- wrap_predicate(system:halt(_), page, _, host:halted).

% A script's closing halt is harmless while it loads.
halted :- \+ loaded(_, _), !.
halted :- end(halt).

% An unwind term is thrown again after any catch/3 that catches it.
end(Cause) :-
    nb_setval('$ended', Cause),
    throw(unwind(ended)).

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
    '$await'([job], Job),
    Job = [_, _, _, Facts, _, _, _, Seconds, Effort],
    supply(Facts),
    nb_setval('$ended', none),
    flag('$steps', _, 0),
    flag('$culprit', _, 0),
    get_time(Now),
    Deadline is Now + Seconds,
    % The report is made inside the recovery, since an unwind goes on afterwards.
    catch(attempt(Job, Deadline, Effort), Error, (unlimit, thrown(Error, Ending), report(Ending))).

attempt(Job, Deadline, Effort) :-
    (   loaded(_, _) -> restore ; loading_effort(Loading), within(Deadline, Loading, load) ),
    (   loaded(_, sound)
    ->  within(Deadline, Effort, solve(Job, Ending))
    ;   Ending = unloaded-''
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
    set_output(user_output),
    flush_output,
    '$await'([ending, Cause, Detail, Effort, Diagnostics, Ports, Own], _).

% Each limit covers a gap in the other: catch/3 can swallow the inference limit, and a loop as
% tight as "l :- l." has no heartbeat.
within(Deadline, Effort, Goal) :-
    statistics(inferences, Began),
    nb_setval('$began', Began),
    inferences_per_effort(Unit),
    Allowed is Effort * Unit,
    Most is Began + Allowed,
    asserta(budget(Deadline, Most)),
    set_prolog_flag(heartbeat, 2000),
    call_with_inference_limit(once(Goal), Allowed, Result),
    unlimit,
    ( Result == inference_limit_exceeded -> end(steps) ; true ).

unlimit :-
    stop_tracing,
    retractall(budget(_, _)).

supplied(toy_time(_, _)).
supplied(capacity(_)).
supplied(limit(_)).
supplied(cave_size(_, _)).

supply(Facts) :-
    forall(supplied(Head), retractall(page:Head)),
    term_string(Terms, Facts),
    forall(member(Term, Terms), assertz(page:Term)).

load :-
    open('program.pl', read, In, [encoding(utf8)]),
    read_string(In, _, Source),
    close(In),
    (   member(Operator, ["#=", "#\\=", "#<", "#>"]), sub_string(Source, _, _, _, Operator)
    ->  user:use_module(library(clpfd))
    ;   true
    ),
    load_files(user:'program.pl', [encoding(utf8)]),
    ( source_file_property('/course/program.pl', module(Module)) -> true ; Module = user ),
    ( has_errors -> assertz(loaded(Module, faulty)) ; assertz(loaded(Module, sound)) ),
    forall(( supplied(Fact), is_only_declared(Module:Fact) ), pass_through(Module:Fact)),
    forall(( changeable(Head), clause(Head, Body) ), assertz(saved_clause((Head :- Body)))),
    forall(( nb_current(Key, Value), \+ is_internal(Key) ), assertz(saved_global(Key, Value))),
    forall(own_record(Key, Value, _), assertz(saved_record(Key, Value))),
    forall(( own_flag(Key), flag(Key, Value, Value) ), assertz(saved_flag(Key, Value))).

is_only_declared(Head) :-
    defines(Head),
    \+ clause(Head, _).

% A declaration would hide the page's facts. They show through until the program asserts its own.
pass_through(Module:Head) :-
    functor(Head, Name, Arity),
    functor(Any, Name, Arity),
    dynamic(Module:Name/Arity),
    assertz(Module:(Head :- \+ clause(Any, true), page:Head)).

restore :-
    forall(changeable(Head), retractall(Head)),
    forall(saved_clause(Clause), assertz(Clause)),
    forall(( nb_current(Key, _), \+ is_internal(Key) ), nb_delete(Key)),
    forall(saved_global(Key, Value), nb_setval(Key, Value)),
    forall(own_record(_, _, Reference), erase(Reference)),
    forall(saved_record(Key, Value), recordz(Key, Value)),
    forall(own_flag(Key), flag(Key, _, 0)),
    forall(saved_flag(Key, Value), flag(Key, _, Value)),
    abolish_all_tables.

own_record(Key, Value, Reference) :-
    current_key(Key),
    \+ is_internal(Key),
    recorded(Key, Value, Reference).

own_flag(Key) :-
    current_flag(Key),
    \+ is_internal(Key).

is_internal(Key) :- atom(Key), sub_atom(Key, 0, 1, _, '$').

changeable(Module:Head) :-
    loaded(Module, _),
    current_predicate(Module:Name/Arity),
    \+ is_internal(Name),
    functor(Head, Name, Arity),
    '$get_predicate_attribute'(Module:Head, dynamic, 1),
    \+ '$get_predicate_attribute'(Module:Head, imported, _),
    \+ '$get_predicate_attribute'(Module:Head, multifile, 1).

defines(Module:Head) :-
    loaded(Module, _),
    '$c_current_predicate'(_, Module:Head),
    '$get_predicate_attribute'(Module:Head, defined, 1),
    \+ '$get_predicate_attribute'(Module:Head, imported, _).

% The bridge that the program sets itself, as text.
own_facts(Text) :-
    findall(Head, ( member(Head, [toy_time(_, _), capacity(_), limit(_)]), defines(M:Head), clause(M:Head, true) ), Facts),
    with_output_to(atom(Text), forall(member(Fact, Facts), format("~q.~n", [Fact]))).

solve([TaskText, GoalText, Solutions, _, Side, Opening, IsTraced, _, _], Ending) :-
    atom_string(Task, TaskText),
    loaded(Module, _),
    set_random(seed(0)),
    (   atom_length(GoalText, 0)
    ->  own_goal(Task, Module, Side, Opening, Needed, Goal, Bindings)
    ;   term_string(Typed, GoalText, [variable_names(Bindings), module(Module)]),
        Goal = Module:Typed,
        Needed = true
    ),
    (   \+ current_predicate(_, Module:Needed), Needed \== true
    ->  functor(Needed, Name, Arity),
        format(atom(Indicator), "~w/~w", [Name, Arity]),
        Ending = missing-Indicator
    ;   IsTraced == 1
    ->  answer(traced(Goal, Bindings), Bindings, Solutions, Ending)
    ;   answer(Goal, Bindings, Solutions, Ending)
    ).

own_goal(bridge, M, _, _, moves(_), M:moves(Ms), ['Ms' = Ms]).
own_goal(search, M, Side, _, search(_, _), M:search(Side, Site), ['Site' = Site]).
own_goal(agent, M, _, Opening, run_agent(_, _), host:drive(M, Opening), []).

drive(Module, Opening) :-
    ( current_predicate(Module:init_agent/0) -> ignore(Module:init_agent) ; true ),
    maplist(text_atom, Opening, Felt),
    drive_on(Module, Felt).

drive_on(Module, Felt) :-
    maplist(yes_or_no(Felt), [stench, breeze, glitter, bump, scream], Percept),
    ( Module:run_agent(Percept, Action) -> true ; end(undecided) ),
    format(atom(Text), "~W", [Action, [max_depth(5)]]),
    ( exchange([act, Text], Next) -> drive_on(Module, Next) ; true ).

yes_or_no(Felt, Name, Answer) :-
    ( memberchk(Name, Felt) -> Answer = yes ; Answer = no ).

text_atom(Text, Atom) :- atom_string(Atom, Text).

% For grid.pl. As in the file that students are given, a square that makes no sense fails.
ask(Kind, Square, Felt) :-
    (   Square = (X,Y), integer(X), integer(Y)
    ->  true
    ;   print_message(warning, format("grid:~w failed: ~p is not a square such as (0,1).", [Kind, Square])),
        fail
    ),
    between(0, 63, X), between(0, 63, Y),
    exchange([Kind, X, Y], Felt).

exchange(Request, Felt) :-
    flush_output(user_output),
    '$await'(Request, Reply),
    (   is_list(Reply)
    ->  flag('$steps', Steps, Steps + 1),
        maplist(text_atom, Reply, Felt)
    ;   atom_string(over, Reply), Request \= [act|_]
    ->  end(stopped)
    ).
