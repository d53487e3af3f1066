% A graph as a program meets it. Each call of edge/3 is noted as an expansion.
:- module(graph, [goal/1, edge/3, h/2]).
:- set_prolog_flag(generate_debug_info, false).
:- set_module(base(system)).
:- use_module(library(lists)).
:- use_module(channel).

:- dynamic start/1, goal/1, arc/3, h/2, noted/1.

% Past the first, only a node that is new is noted. Past the second, the search is taken to loop.
most_noted(300).
most_expansions(20000).

set_up(Facts) :-
    forall(member(Head, [start(_), goal(_), arc(_, _, _), h(_, _), noted(_)]), retractall(Head)),
    forall(member(Fact, Facts), keep(Fact)),
    findall(Node, h(Node, _), All),
    length(All, Nodes),
    most_expansions(Most),
    flag('$expansions', _, 0),
    flag('$most_expansions', _, Most + 20 * Nodes).

keep(edge(From, To, Cost)) :- !, assertz(arc(From, To, Cost)).
keep(node(_)) :- !.
keep(Fact) :- assertz(Fact).

edge(From, To, Cost) :-
    h(From, _),
    note(From),
    arc(From, To, Cost).

note(Node) :-
    flag('$expansions', Count, Count + 1),
    flag('$most_expansions', Most, Most),
    most_noted(Noted),
    (   Count > Most -> end(stopped)
    ;   Count >= Noted, noted(Node) -> true
    ;   assertz(noted(Node))
    ).

expansions(Nodes) :- findall(Node, retract(noted(Node)), Nodes).
