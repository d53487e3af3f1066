% Where a program is entered for each task, and the cave as the program meets it.
:- module(entries, [entry/6, offers/2]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(channel).
:- use_module(loading).
:- use_module(sources).

% entry(+Task, +Module, +Side, +Opening, -Goal, -Bindings), where the bindings of a script are `script`.
entry(bridge, M, _, _, M:moves(Ms), ['Ms' = Ms]) :- current_predicate(M:moves/1), !.
entry(bridge, M, _, _, M:Goal, script) :- script_goal(M, Goal), !.
entry(search, M, Side, _, M:search(Side, Site), ['Site' = Site]) :- current_predicate(M:search/2).
entry(graph, M, _, _, M:path(Start, Nodes), ['Nodes' = Nodes]) :- current_predicate(M:path/2), graph:start(Start).
entry(agent, M, _, Opening, entries:drive(M, Opening), []) :- current_predicate(M:run_agent/2).

script_goal(_, Goal) :- directive(initialization(Goal, main)).
script_goal(M, true) :- loaded(M, printing), directive(Goal), sub_term(Term, Goal), Term == main.
script_goal(M, main) :- defines(M:main).
script_goal(M, true) :- loaded(M, printing).

% The program's own predicates as queries: first those that nothing calls, and the last first.
offers(Module, Offers) :-
    findall(Line-Head, own_predicate(Module:Head, Line), Placed),
    sort(1, @>=, Placed, Sorted),
    findall(Name/Arity, ( member(_-Head, Placed), calls(Module:Head, Name/Arity) ), Called),
    partition(is_among(Called), Sorted, Inner, Outer),
    append(Outer, Inner, All),
    findall(Text, ( nth1(Index, All, _-Head), Index =< 6, query_text(Head, Text) ), Offers).

own_predicate(Module:Head, Line) :-
    defines(Module:Head),
    predicate_property(Module:Head, file(Path)),
    own_file(Path, _),
    predicate_property(Module:Head, line_count(Line)).

calls(Module:Head, Name/Arity) :-
    clause(Module:Head, Body),
    sub_term(Goal, Body),
    callable(Goal),
    functor(Goal, Name, Arity, _),
    \+ functor(Head, Name, Arity).

is_among(Indicators, _-Head) :-
    functor(Head, Name, Arity),
    memberchk(Name/Arity, Indicators).

query_text(Head, Text) :-
    numbervars(Head, 0, _),
    format(atom(Text), "~W", [Head, [quoted(true), numbervars(true), spacing(next_argument)]]).

drive(Module, Opening) :-
    ( current_predicate(Module:init_agent/0) -> ignore(Module:init_agent) ; true ),
    drive_on(Module, Opening).

drive_on(Module, Felt) :-
    maplist(yes_or_no(Felt), [0, 1, 2, 3, 4], Percept),
    ( Module:run_agent(Percept, Action) -> true ; end(undecided) ),
    format(atom(Text), "~W", [Action, [max_depth(5)]]),
    ( step([act, Text], Next) -> drive_on(Module, Next) ; true ).

% What is felt comes as bits, in the order of a percept, and then the dead wumpus.
yes_or_no(Felt, Bit, Answer) :-
    ( getbit(Felt, Bit) =:= 1 -> Answer = yes ; Answer = no ).

% For grid.pl. As in the file that students are given, a square that makes no sense fails.
ask(Kind, Square, Felt) :-
    (   Square = (X,Y), integer(X), integer(Y)
    ->  true
    ;   print_message(warning, format("grid:~w failed: ~p is not a square such as (0,1).", [Kind, Square])),
        fail
    ),
    between(0, 63, X), between(0, 63, Y),
    step([Kind, X, Y], Felt).

step(Request, Felt) :-
    exchange(Request, Reply),
    (   integer(Reply)
    ->  flag('$steps', Steps, Steps + 1),
        Felt = Reply
    ;   atom_string(over, Reply), Request \= [act|_]
    ->  end(stopped)
    ).
