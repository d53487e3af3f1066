% Finding a goal's answers, and writing each as the toplevel does.
:- module(answers, [answer/4]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module(channel).
:- meta_predicate answer(0, +, +, -).

longest_answer(200000).

% answer(:Goal, +Bindings, +Wanted, -Ending): tells the page of up to Wanted answers.
answer(Goal, Bindings, Wanted, Ending) :-
    Count = count(0),
    (   call_cleanup(Goal, IsLast = true),
        tell_answer(Bindings),
        arg(1, Count, Before),
        Found is Before + 1,
        nb_setarg(1, Count, Found),
        ( IsLast == true -> Ending = exhausted-'' ; Found >= Wanted, Ending = answered-'' )
    ->  true
    ;   Ending = exhausted-failed
    ).

tell_answer(Bindings) :-
    copy_term(Bindings, Copy, Constraints),
    exclude(is_hidden, Copy, Shown),
    name_variables(Shown, Equations),
    term_variables(Equations-Constraints, Unnamed),
    foldl(name_fresh, Unnamed, 0, _),
    maplist(equation_text, Equations, Lines0),
    maplist(constraint_text, Constraints, Lines1),
    append(Lines0, Lines1, Lines),
    ( Lines == [] -> Text = true ; atomic_list_concat(Lines, ',\n', Text) ),
    findall(Written, ( member(_ = Value, Equations), term_text(Value, 699, Written) ), Values),
    exchange([answer, Text, Values], _).

is_hidden(Name = _) :- sub_atom(Name, 0, 1, _, '_').

% A variable that is still free takes its own name, and needs no equation.
name_variables([], []).
name_variables([Name = Value|Bindings], Equations) :-
    (   var(Value)
    ->  Value = '$VAR'(Name), Equations = Rest
    ;   Equations = [Name = Value|Rest]
    ),
    name_variables(Bindings, Rest).

name_fresh('$VAR'(Name), Index, Next) :-
    format(atom(Name), "_~W", ['$VAR'(Index), [numbervars(true)]]),
    Next is Index + 1.

equation_text(Name = Value, Text) :-
    term_text(Value, 699, Written),
    atomic_list_concat([Name, ' = ', Written], Text).

constraint_text(Qualified, Text) :-
    strip_module(Qualified, _, Goal),
    term_text(Goal, 999, Text).

term_text(Term, Priority, Text) :-
    Options = [quoted(true), numbervars(true), portray(true), spacing(next_argument), priority(Priority), max_depth(50000), cycles(true), module(user)],
    format(atom(Whole), "~W", [Term, Options]),
    longest_answer(Longest),
    ( sub_atom(Whole, 0, Longest, _, Head) -> atom_concat(Head, '...', Text) ; Text = Whole ).
