% Putting back all that a run can change, so that each puzzle starts from the program as it loaded.
:- module(state, [save_state/0, restore_state/0, forget_state/0]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(sources).

:- dynamic saved_module/1, saved_clause/1, saved_global/2, saved_record/2, saved_flag/2.

save_state :-
    forall(own_module(Module), assertz(saved_module(Module))),
    forall(( changeable(Module:Head), clause(Module:Head, Body) ), assertz(saved_clause(Module:(Head :- Body)))),
    forall(own_global(Key, Value), assertz(saved_global(Key, Value))),
    forall(own_record(Key, Value, _), assertz(saved_record(Key, Value))),
    forall(( own_flag(Key), flag(Key, Value, Value) ), assertz(saved_flag(Key, Value))).

restore_state :-
    clear,
    forall(saved_clause(Clause), assertz(Clause)),
    forall(saved_global(Key, Value), nb_setval(Key, Value)),
    forall(saved_record(Key, Value), recordz(Key, Value)),
    forall(saved_flag(Key, Value), flag(Key, _, Value)).

% Before the program is loaded again.
forget_state :-
    clear,
    retractall(saved_module(_)),
    retractall(saved_clause(_)),
    retractall(saved_global(_, _)),
    retractall(saved_record(_, _)),
    retractall(saved_flag(_, _)).

clear :-
    forall(changeable(Head), retractall(Head)),
    forall(own_global(Key, _), nb_delete(Key)),
    forall(own_record(_, _, Reference), erase(Reference)),
    forall(own_flag(Key), flag(Key, _, 0)),
    abolish_all_tables.

changeable(Module:Head) :-
    saved_module(Module),
    '$c_current_predicate'(Name, Module:Head),
    '$get_predicate_attribute'(Module:Head, dynamic, 1),
    \+ is_internal(Name),
    \+ '$get_predicate_attribute'(Module:Head, imported, _),
    \+ '$get_predicate_attribute'(Module:Head, multifile, 1).

own_global(Key, Value) :-
    nb_current(Key, Value),
    \+ is_internal(Key).

own_record(Key, Value, Reference) :-
    current_key(Key),
    \+ is_internal(Key),
    recorded(Key, Value, Reference).

own_flag(Key) :-
    current_flag(Key),
    \+ is_internal(Key).

is_internal(Key) :- atom(Key), sub_atom(Key, 0, 1, _, '$').
