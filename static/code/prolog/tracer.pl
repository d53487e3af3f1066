% The four ports of a program's own goals, and of the built-in ones that its clauses call.
% The hook is called from C and cannot yield, so ports are kept until the job ends.
:- module(tracer, [traced/2, stop_tracing/0, ports/1]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(library(lists)).
:- use_module(sources).
:- meta_predicate traced(0, +).

:- dynamic port/1.

most_ports(5000).

traced(Goal, Bindings) :-
    b_setval('$traced', Bindings),
    flag('$ports', _, 0),
    visible(-unify),
    ( trace, Goal *-> stop_tracing ; stop_tracing, fail ).

stop_tracing :- notrace, nodebug.

ports(Ports) :- findall(Port, retract(port(Port)), Ports).

:- multifile user:prolog_trace_interception/4.
user:prolog_trace_interception(Port, Frame, _, Action) :-
    ignore(catch(tracer:keep(Port, Frame), error(_, _), true)),
    flag('$ports', Count, Count),
    ( tracer:most_ports(Count) -> Action = nodebug ; Action = continue ).

keep(Port, Frame) :-
    functor(Port, Name, _),
    memberchk(Name, [call, exit, redo, fail]),
    prolog_frame_attribute(Frame, goal, Qualified),
    strip_module(user:Qualified, Module, Goal),
    prolog_frame_attribute(Frame, parent, Parent),
    (   memberchk(Name, [exit, redo]), frame_place(Frame, File, Line) -> true
    ;   frame_place(Parent, File, Line) -> true
    ;   source_file(Module:Goal, Path),
        own_file(Path, File),
        predicate_property(Module:Goal, line_count(Line))
    ),
    prolog_frame_attribute(Frame, level, Depth),
    copy_term_nat(Goal, Plain),
    numbervars(Plain, 0, _, [singletons(true)]),
    short_text(Plain, 12, Text),
    flag('$steps', Steps, Steps),
    findall(List, schedule_so_far(Goal, List), Lists),
    assertz(port([Name, Depth, Text, File, Line, Steps, Lists])),
    flag('$ports', Count, Count + 1).

frame_place(Frame, File, Line) :-
    prolog_frame_attribute(Frame, clause, Clause),
    clause_property(Clause, file(Path)),
    own_file(Path, File),
    clause_property(Clause, line_count(Line)).

% The lists that may hold the moves so far: the known part of the answer, or else an accumulator,
% either way round. The page keeps whichever it can read as a schedule.
schedule_so_far(Goal, Text) :-
    b_getval('$traced', ['Ms' = Answer]),
    (   nonvar(Answer)
    ->  known_part(Answer, Moves)
    ;   compound(Goal),
        arg(_, Goal, List),
        is_list(List), List = [First|_], compound(First), ground(List),
        ( reverse(List, Moves) ; Moves = List )
    ),
    short_text(Moves, 60, Text).

known_part(List, [Move|Moves]) :-
    nonvar(List), List = [Move|Rest], ground(Move),
    !,
    known_part(Rest, Moves).
known_part(_, []).

short_text(Term, Depth, Text) :-
    format(atom(Whole), "~W", [Term, [quoted(true), numbervars(true), max_depth(Depth), spacing(next_argument), module(user)]]),
    ( sub_atom(Whole, 0, 400, _, Text) -> true ; Text = Whole ).
