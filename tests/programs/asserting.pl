% Local's rule with assert, as a module, taking safe squares from the far end. It never tidies up.
:- module(explorer, [search/2]).
:- use_module(grid).
:- dynamic felt/1, done/1, spent/0.

felt(no_breeze((0,0))).
felt(no_stench((0,0))).

search(_, Site) :- felt(glitter(Site)), !.
search(N, Site) :- findall(S, ( candidate(N, S), no_wumpus(S) ), Safe), last(Safe, S), !, look(S), search(N, Site).
search(N, Site) :- \+ spent, candidate(N, S), S \== (0,0), !, assertz(spent), shoot(S), look(S), search(N, Site).

look(S) :- query(S, Percepts), assertz(done(S)), forall(member(P, Percepts), assertz(felt(P))).

candidate(N, (X,Y)) :- M is N - 1, between(0, M, X), between(0, M, Y), \+ done((X,Y)), once(near((X,Y), no_breeze)).

no_wumpus(S) :- ( felt(wumpus(_)) ; near(S, no_stench) ), !.

near((X,Y), Name) :- Percept =.. [Name, (A,B)], felt(Percept), abs(X - A) + abs(Y - B) =:= 1.
