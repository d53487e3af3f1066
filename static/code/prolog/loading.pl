% Loading a student's program, with what the page supplies in place of a course's own files.
:- module(loading, [loaded/2, load/1, supply/1, own_facts/1, directive/1]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(library(lists)).
:- use_module(channel).
:- use_module(diagnostics).
:- use_module(graph, []).
:- use_module(sources).
:- use_module(state).

% loaded(Module, How), where How is sound, faulty, or printing if loading it is what runs it.
:- dynamic loaded/2, directive/1, is_replaced/1.

% What the page supplies lives in a module that user inherits from, so a program's own comes first.
:- set_module(page:base(system)).
:- add_import_module(user, page, start).
:- dynamic page:toy_time/2, page:capacity/1, page:limit/1, page:cave_size/2.

page:display_world :- channel:exchange([display], _).

% Agents take these two from their simulator's utils.pl.
page:random2(Bound, Value) :- Value is random(Bound).
page:random3(Least, Most, Value) :- random_between(Least, Most, Value).

supplied(toy_time(_, _)).
supplied(capacity(_)).
supplied(limit(_)).
supplied(cave_size(_, _)).

offered(_, Fact) :- supplied(Fact).
offered(graph, Fact) :- member(Fact, [goal(_), edge(_, _, _), h(_, _)]).

supply(Facts) :-
    forall(supplied(Head), retractall(page:Head)),
    term_string(Terms, Facts),
    forall(member(Term, Terms), supply_term(Term)).

supply_term(graph(Facts)) :- !, graph:set_up(Facts).
supply_term(Fact) :- assertz(page:Fact).

load(Task) :-
    ( retract(loaded(_, _)) -> forget_state, forget_diagnostics ; prepare(Task) ),
    main_file(Main),
    character_count(user_output, Before),
    load_files(user:Main, [encoding(utf8)]),
    character_count(user_output, After),
    ( source_file(Path), own_file(Path, ''), source_file_property(Path, module(Module)) -> true ; Module = user ),
    (   has_errors -> How = faulty
    ;   Task == bridge, After > Before, \+ current_predicate(Module:moves/1) -> How = printing
    ;   How = sound
    ),
    assertz(loaded(Module, How)),
    forall(( offered(Task, Fact), own_module(Own), is_only_declared(Own:Fact) ), pass_through(Own:Fact)),
    save_state.

prepare(Task) :-
    set_prolog_flag(encoding, utf8),
    forall(( member(Name, [wumpus, wumpus1, wumpus2, wumpus3, wumpus_world, utils]), \+ has_file(Name) ), assertz(is_replaced(Name))),
    ( Task == search -> use_grid ; has_file(grid) -> true ; use_grid ),
    ( Task == graph -> forall(member(Name, [goal/1, edge/3, h/2]), page:import(graph:Name)) ; true ),
    ( uses_constraints -> user:use_module(library(clpfd)) ; true ).

% In the exercise, a student's own copy would hold another cave.
use_grid :-
    module_property(loading, file(Here)),
    absolute_file_name('grid.pl', Grid, [relative_to(Here)]),
    page:use_module(Grid),
    assertz(is_replaced(grid)).

has_file(Name) :- exists_source(Name).

uses_constraints :-
    main_file(Main),
    setup_call_cleanup(open(Main, read, In, [encoding(utf8)]), read_string(In, _, Source), close(In)),
    member(Operator, ["#=", "#\\=", "#<", "#>"]),
    sub_string(Source, _, _, _, Operator).

names_replaced(Spec) :-
    atomic(Spec),
    file_base_name(Spec, File),
    file_name_extension(Name, _, File),
    is_replaced(Name).

:- multifile user:prolog_load_file/2.
user:prolog_load_file(_:Spec, _) :- loading:names_replaced(Spec).

page:term_expansion((:- Goal), []) :-
    prolog_load_context(source, Path),
    sources:own_file(Path, _),
    assertz(loading:directive(Goal)),
    Goal = include(Spec),
    loading:names_replaced(Spec).

is_only_declared(Head) :-
    defines(Head),
    \+ clause(Head, _).

% A declaration would hide the page's facts. They show through until the program asserts its own.
pass_through(Module:Head) :-
    functor(Head, Name, Arity),
    functor(Any, Name, Arity),
    dynamic(Module:Name/Arity),
    assertz(Module:(Head :- \+ clause(Any, true), page:Head)).

% The bridge that the program sets itself, as text.
own_facts(Text) :-
    findall(Head, ( member(Head, [toy_time(_, _), capacity(_), limit(_)]), loaded(M, _), defines(M:Head), clause(M:Head, true) ), Facts),
    with_output_to(atom(Text), forall(member(Fact, Facts), format("~q.~n", [Fact]))).
