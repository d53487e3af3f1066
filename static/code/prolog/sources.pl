% Which files, modules and predicates are the student's own.
:- module(sources, [main_file/1, folder/1, own_file/2, own_module/1, defines/1]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).

:- dynamic main_file/1, folder/1.

% own_file(+Path, -Name): the main one has the name ''.
own_file(Path, Name) :-
    folder(Folder),
    atom_concat(Folder, Relative, Path),
    ( main_file(Relative) -> Name = '' ; Name = Relative ).

own_module(user).
own_module(Module) :-
    source_file(Path),
    own_file(Path, _),
    source_file_property(Path, module(Module)).

% Unlike current_predicate/2, it does not see what a module imports or inherits.
defines(Module:Head) :-
    '$c_current_predicate'(_, Module:Head),
    '$get_predicate_attribute'(Module:Head, defined, 1),
    \+ '$get_predicate_attribute'(Module:Head, imported, _).
