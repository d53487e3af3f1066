% Errors and warnings, as [Severity, File, Line, Column, Text], with 0 for a place that is not known.
:- module(diagnostics, [diagnostics/1, forget_diagnostics/0, has_errors/0, keep_frames/1, thrown/2]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(library(lists)).
:- use_module(sources).

% diagnostic(When, Diagnostic), where When is loading or running.
:- dynamic diagnostic/2, culprit/2, keeps_frames/0.

:- multifile user:message_hook/3.
user:message_hook(Term, Severity, Lines) :-
    memberchk(Severity, [error, warning]),
    flag('$diagnostics', Count, Count + 1),
    ( Count < 100, nb_getval('$ended', none) -> diagnostics:keep(Term, Lines) ; true ).

% SWI-Prolog loads past any error. Here only one of syntax stops it, since a clause is then lost.
keep(error(syntax_error(What), Place), _) :-
    ( Place = file(_, Line, Offset, _) ; Place = stream(_, Line, Offset, _) ),
    prolog_load_context(file, Path),
    own_file(Path, File),
    !,
    Column is Offset + 1,
    error_text(error(syntax_error(What), _), Text),
    assertz(diagnostic(loading, [error, File, Line, Column, Text])).
keep(Term, Lines) :-
    (   Term = initialization_error(_, Error, Path:Line) -> error_text(Error, Text)
    ;   ignore(source_location(Path, Line)),
        ( advice(Term, Text) -> true ; lines_text(Lines, Text) )
    ),
    ( nonvar(Path), own_file(Path, File) -> Known = Line ; File = '', Known = 0 ),
    ( loading:loaded(_, _) -> When = running ; When = loading ),
    assertz(diagnostic(When, [warning, File, Known, 0, Text])).

has_errors :- diagnostic(loading, [error|_]), !.

diagnostics(All) :-
    findall(Diagnostic, diagnostic(_, Diagnostic), All),
    retractall(diagnostic(running, _)),
    retractall(culprit(_, _)).

forget_diagnostics :-
    flag('$diagnostics', _, 0),
    retractall(diagnostic(_, _)).

% thrown(+Error, -Ending)
thrown(error(resource_error(_), _), stack-'') :- !.
thrown(unwind(halt(_)), halt-'') :- !.
thrown(unwind(abort), halt-'') :- !.
thrown('$aborted', halt-'') :- !.
thrown(unwind(_), stopped-'') :- !.
thrown(Error, error-Text) :-
    error_text(Error, Text),
    ( culprit(Clause, Counter), goal_place(Clause, Counter, File, Line) -> true ; File = '', Line = 0 ),
    assertz(diagnostic(running, [error, File, Line, 0, Text])).

% A last call leaves no frame behind, and so no sign of the goal that threw.
keep_frames(true) :- set_prolog_flag(last_call_optimisation, false), assertz(keeps_frames).
keep_frames(false) :- set_prolog_flag(last_call_optimisation, true), retractall(keeps_frames).

% The stack is gone once an error is caught, so its place is noted as it is thrown.
:- dynamic prolog:prolog_exception_hook/5.
:- multifile prolog:prolog_exception_hook/5.
prolog:prolog_exception_hook(Error, _, Frame, _, _) :-
    diagnostics:keeps_frames,
    Error \= error(resource_error(_), _),
    diagnostics:innermost_goal(Frame, 100, Clause, Counter),
    retractall(diagnostics:culprit(_, _)),
    assertz(diagnostics:culprit(Clause, Counter)),
    fail.

innermost_goal(Frame, Tries, Clause, Counter) :-
    prolog_frame_attribute(Frame, parent, Parent),
    (   prolog_frame_attribute(Parent, clause, Clause), clause_property(Clause, file(Path)), own_file(Path, _)
    ->  ( prolog_frame_attribute(Frame, pc, Counter) -> true ; Counter = 0 )
    ;   succ(Fewer, Tries),
        innermost_goal(Parent, Fewer, Clause, Counter)
    ).

goal_place(Clause, Counter, File, Line) :-
    prolog_stack_frame_property(frame(0, clause(Clause, Counter), true), location(Path:Line)),
    own_file(Path, File).

error_text(Error, Text) :-
    advice(Error, Text),
    !.
error_text(error(Formal, Context), Text) :-
    !,
    '$messages':translate_message(error(Formal, Context), Lines, []),
    lines_text(Lines, Text).
error_text(Ball, Text) :-
    format(atom(Text), "Unhandled exception: ~W", [Ball, [quoted(true), max_depth(10)]]).

% What to write, where something is missing.
advice(error(existence_error(procedure, Qualified), _), Text) :-
    strip_module(Qualified, _, Indicator),
    (   simulator_fact(Indicator)
    ->  format(atom(Text), "~q is the simulator's own fact, and an agent may not peek at it. Work it out from the \c
            percepts. If it is your own, declare it with \":- dynamic ~q.\"", [Indicator, Indicator])
    ;   format(atom(Text), "Unknown procedure: ~q. Check its name and its number of arguments, or if it is \c
            only ever asserted, declare it with \":- dynamic ~q.\"", [Indicator, Indicator])
    ).
advice(error(existence_error(source_sink, Spec), _), Text) :-
    (   Spec = library(_)
    ->  format(atom(Text), "There is no ~q. Only SWI-Prolog's standard library is here.", [Spec])
    ;   format(atom(Text), "There is no file ~q. Open it together with this one.", [Spec])
    ).

simulator_fact(Indicator) :-
    clause(page:cave_size(_, _), true),
    memberchk(Indicator, [
        pit/2, gold/2, wumpus_location/2, wumpus_health/1, wumpus_orientation/1, wumpus_world_extent/1,
        agent_location/2, agent_orientation/1, agent_in_cave/1, agent_health/1, agent_gold/1,
        agent_arrows/1, agent_score/1
    ]).

lines_text(Lines, Text) :-
    with_output_to(string(Whole), print_message_lines(current_output, '', Lines)),
    ( sub_string(Whole, 0, 1000, _, Head) -> true ; Head = Whole ),
    normalize_space(atom(Spaced), Head),
    folder(Folder),
    without(Folder, Spaced, Shorter),
    without('page:', Shorter, Text).

without(Part, Whole, Text) :-
    atomic_list_concat(Parts, Part, Whole),
    atomic_list_concat(Parts, Text).
