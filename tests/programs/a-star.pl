% A* with a sorted agenda. The tests make students' mistakes by changing single lines of this.
path(Start, Nodes) :- agenda([0-0-[Start]], [], Back), reverse(Back, Nodes).

agenda([_-_-[Node|Way]|_], _, [Node|Way]) :- goal(Node), !.
agenda([_-_-[Node|_]|Rest], Done, Back) :- memberchk(Node, Done), !, agenda(Rest, Done, Back).
agenda([_-G0-[Node|Way]|Rest], Done, Back) :-
    findall(F-G-[Next,Node|Way], ( edge(Node, Next, Cost), G is G0 + Cost, h(Next, H), F is G + H ), New),
    append(Rest, New, All),
    msort(All, Sorted),
    agenda(Sorted, [Node|Done], Back).
