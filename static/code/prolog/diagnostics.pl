% Errors and warnings, as [Severity, Line, Column, Text], with 0 for a place that is not known.
:- module(diagnostics, [diagnostics/1, has_errors/0, program_line/2, thrown/2]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(library(lists)).

% diagnostic(When, Diagnostic), where When is loading or running.
:- dynamic diagnostic/2.

:- multifile user:message_hook/3.
user:message_hook(Term, Severity, Lines) :-
    memberchk(Severity, [error, warning]),
    flag('$diagnostics', Count, Count + 1),
    ( Count < 100, nb_getval('$ended', none) -> diagnostics:keep(Term, Severity, Lines) ; true ).

keep(error(syntax_error(What), Place), _, _) :-
    ( Place = file(_, Line, Offset, _) ; Place = stream(_, Line, Offset, _) ),
    !,
    Column is Offset + 1,
    error_text(error(syntax_error(What), _), Text),
    assertz(diagnostic(loading, [error, Line, Column, Text])).
keep(Term, Severity, Lines) :-
    (   Term = initialization_error(_, Error, _:Line)
    ->  Kept = warning, error_text(Error, Text)
    ;   ( source_location('/course/program.pl', Line) -> true ; Line = 0 ),
        Kept = Severity,
        lines_text(Lines, Text)
    ),
    ( host:loaded(_, _) -> When = running ; When = loading ),
    assertz(diagnostic(When, [Kept, Line, 0, Text])).

has_errors :- diagnostic(loading, [error|_]), !.

diagnostics(All) :-
    findall(Diagnostic, diagnostic(_, Diagnostic), All),
    retractall(diagnostic(running, _)).

% thrown(+Error, -Ending)
thrown(error(resource_error(_), _), stack-'') :- !.
thrown(unwind(halt(_)), halt-'') :- !.
thrown(unwind(abort), halt-'') :- !.
thrown(unwind(_), stopped-'') :- !.
thrown(Error, error-Text) :-
    error_text(Error, Text),
    ( culprit_line(Error, Line) -> true ; Line = 0 ),
    assertz(diagnostic(running, [error, Line, 0, Text])).

% The stack is gone once an error is caught, so its place is noted as it is thrown.
:- dynamic prolog:prolog_exception_hook/5.
:- multifile prolog:prolog_exception_hook/5.
prolog:prolog_exception_hook(error(Formal, _), _, Frame, _, _) :-
    Formal \= resource_error(_),
    diagnostics:innermost_line(Frame, 100, Line),
    flag('$culprit', _, Line),
    fail.

innermost_line(Frame, Tries, Line) :-
    (   prolog_frame_attribute(Frame, clause, Clause), program_line(Clause, Line)
    ->  true
    ;   succ(Fewer, Tries),
        prolog_frame_attribute(Frame, parent, Parent),
        innermost_line(Parent, Fewer, Line)
    ).

% A last call leaves no frame behind, so an unknown procedure is looked for in the clauses.
culprit_line(error(existence_error(procedure, Indicator), _), Line) :-
    strip_module(Indicator, _, Name/Arity),
    source_file(Module:Head, '/course/program.pl'),
    clause(Module:Head, Body, Clause),
    sub_term(Goal, Body),
    callable(Goal),
    functor(Goal, Name, Arity),
    program_line(Clause, Line).
culprit_line(error(_, _), Line) :-
    flag('$culprit', Line, Line).

program_line(Clause, Line) :-
    clause_property(Clause, file('/course/program.pl')),
    clause_property(Clause, line_count(Line)).

error_text(error(Formal, Context), Text) :-
    !,
    % Who called an unknown procedure is more likely the page than the program.
    ( Formal = existence_error(procedure, _) -> true ; Shown = Context ),
    '$messages':translate_message(error(Formal, Shown), Lines, []),
    lines_text(Lines, Text).
error_text(Ball, Text) :-
    format(atom(Text), "Unhandled exception: ~W", [Ball, [quoted(true), max_depth(10)]]).

lines_text(Lines, Text) :-
    with_output_to(string(Whole), print_message_lines(current_output, '', Lines)),
    ( sub_string(Whole, 0, 1000, _, Head) -> true ; Head = Whole ),
    normalize_space(atom(Spaced), Head),
    without('/course/', Spaced, Shorter),
    without('page:', Shorter, Text).

without(Part, Whole, Text) :-
    atomic_list_concat(Parts, Part, Whole),
    atomic_list_concat(Parts, Text).
